// Chooses moves for either side: perfect ones where a proof is within the budget, and else the tree search's.
#pragma once

#include "solver/hunt.hpp"
#include "solver/prover.hpp"

namespace beamref {

class Player {
 public:
  // `board` has robots of both sides. With a budget of nodes, the move depends only on the game so far.
  Move choose(const Board& board, Role role, Budget budget);

 private:
  // A clearance that is proven. The prover's table still holds the proof, so no later move can lose it.
  struct Kill {
    std::unique_ptr<Prover> prover;
    int moves;  // still needed, at most

    std::optional<Move> next_move(const Board& board, Budget& budget);
  };

  void notice_new_game(const Board& board, Role role);
  Move attack(const Board& board, Budget& budget);
  Move defend(const Board& board, Budget& budget);

  std::optional<Survey> survey_;
  Hunt hunt_;
  std::optional<Kill> kill_;
  std::optional<Board> after_last_attack_;
};

}  // namespace beamref
