// Keeps the attacker from dithering.
//
// A search puts off a shot for ever if waiting looks better than what follows the shot. So when its estimate
// stops falling, the attacker takes a way that sweeps the cell that a Target is on.
#pragma once

#include <optional>
#include <vector>

#include "solver/access.hpp"
#include "solver/tree_search.hpp"

namespace beamref::solver {

// Follows one game.
class Hunt {
 public:
  // Searches for the attacker's next move, which must then be played.
  Advice attack(const Board& board, TreeSearch& search, Budget& budget);
  // For when a move was made that it did not choose.
  void start_afresh();

 private:
  bool keeps_access(const Board& board, Move move, Survey& survey);

  Access access_;
  std::optional<float> best_estimate_;
  int idle_moves_ = 0;
  std::vector<Play> way_;  // what is left of it
};

}  // namespace beamref::solver
