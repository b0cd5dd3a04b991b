// Proves whether the attacker can clear the board in a given number of its moves.
#pragma once

#include <memory>
#include <optional>

#include "game/board.hpp"
#include "solver/budget.hpp"

namespace beamref::solver {

struct ProverResources {
  int threads = 1;
  std::size_t memory = std::size_t{512} << 20;  // the most that the table may take
};

struct Verdict {
  bool cleared = false;
  Move move;  // how the side to move gets its way, if it does, and else just a legal move
};

class Prover {
 public:
  // It keeps the recursion well within a thread's stack.
  static constexpr int most_moves = 150;

  static constexpr int every_move = 4 * max_robot_id;

  // Until its last two, the attacker tries only its `breadth` likeliest moves. That finds a long clearance
  // much sooner, but a verdict of "not cleared" then proves nothing.
  static std::unique_ptr<Prover> create(const Board& root, const ProverResources& resources,
                                        int breadth = every_move);
  virtual ~Prover() = default;

  // `board` is the root or follows from it, and has robots of both sides. Empty if the budget ran out.
  virtual std::optional<Verdict> clears(const Board& board, Role to_move, int moves, Budget& budget) = 0;
};

}  // namespace beamref::solver
