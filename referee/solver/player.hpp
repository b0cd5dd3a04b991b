// Chooses moves for either side: perfect ones where a proof is within the budget, and else the tree search's.
#pragma once

#include "solver/hunt.hpp"
#include "solver/solve.hpp"

namespace beamref::solver {

class Player {
 public:
  explicit Player(int noise = 0) : noise_(noise) {}

  // `board` has robots of both sides. With a budget of nodes, the move depends only on the game so far.
  Move choose(const Board& board, Role role, Budget budget);

 private:
  void notice_new_game(const Board& board, Role role);
  std::optional<Move> continue_kill(const Board& board, Budget& budget);
  Solution try_to_prove(const Board& board, Role role, Budget& budget);
  Move attack(const Board& board, Budget& budget);
  Move defend(const Board& board, Budget& budget);

  int noise_;
  std::optional<TreeSearch> search_;
  Hunt hunt_;
  std::unique_ptr<Prover> prover_;  // it keeps what earlier moves have proven
  bool is_solved_ = false;          // the last position's result was proven
  int kill_moves_ = 0;              // the most that a proven clearance still takes, or 0 if none is proven
  std::optional<Board> after_last_move_;
};

}  // namespace beamref::solver
