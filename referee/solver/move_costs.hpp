// The turns that each move of a position gives away, against perfect play.
#pragma once

#include "solver/solve.hpp"

namespace beamref::solver {

// A worse move is only proven to cost at least this, and counts as this. Otherwise the few that spoil a whole
// game would outweigh all the rest.
inline constexpr int highest_cost = 10;

struct Cost {
  int turns = 0;         // proven, as a lower bound
  bool is_known = true;  // it is exact, or highest_cost
};

class MoveCosts {
 public:
  // The board has robots of both sides. Nothing unless the budget proves in how many turns it is cleared.
  static std::optional<MoveCosts> prove(const Board& board, Role to_move, Budget& budget);

  int turns_left() const { return solution_.at_most; }
  Move best_move() const { return *solution_.move; }
  Cost cost_of(Move move, Budget& budget);

 private:
  MoveCosts(const Problem& problem, std::unique_ptr<Prover> prover, Solution solution)
      : problem_(problem), prover_(std::move(prover)), solution_(std::move(solution)) {}

  Problem problem_;
  std::unique_ptr<Prover> prover_;
  Solution solution_;
};

}  // namespace beamref::solver
