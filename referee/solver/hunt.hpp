// Keeps the attacker from dithering.
//
// A search puts off a shot for ever if waiting looks better than what follows the shot. So when its estimate
// stops falling, it may choose only among the quickest ways to sweep the cell that a Target is on.
#pragma once

#include <optional>

#include "solver/tree_search.hpp"

namespace beamref::solver {

// Follows one game.
class Hunt {
 public:
  // Searches for the attacker's next move, which must then be played.
  Advice attack(const Board& board, Survey& survey, Budget& budget,
                const Network& network = trained_network());

  // The estimate has stopped falling, and no pair of Beam robots has a way to any Target.
  bool is_at_a_loss() const;

 private:
  struct Goal {
    Square square;
    int distance;  // the lowest so far
  };

  static std::optional<Goal> nearest_goal(const Board& board, Survey& survey);
  static std::vector<Move> moves_towards(Goal& goal, const Board& board, Survey& survey);

  std::optional<float> best_estimate_;
  int idle_moves_ = 0;
  std::optional<Goal> goal_;
};

}  // namespace beamref::solver
