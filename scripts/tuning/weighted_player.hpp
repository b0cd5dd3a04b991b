// A real bot that is cheap enough to tune many times over: alpha-beta, two plies deep, with six weights.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/random.hpp"
#include "solver/corridors.hpp"
#include "solver/field.hpp"

namespace beamref::solver {

// What makes a Target well off, beside being alive.
inline constexpr std::array<std::string_view, 6> weight_names{
    "room",     // the log of its open area
    "exits",    // the root of its moves that end out of fire
    "threat",   // not being under fire
    "reach",    // the moves that a Beam robot needs to aim at it
    "refuge",   // the same for the best cell that it can move to
    "distance"  // the log of its distance from the nearest Beam robot
};
using Weights = std::array<double, weight_names.size()>;

// From long tuning runs on small boards.
inline constexpr Weights tuned_weights{1.2, 0.8, 2.2, 2.6, 0.35, 0.35};

// For one game.
class WeightedPlayer {
 public:
  WeightedPlayer(const Board& start, const Weights& weights)
      : weights_(weights), height_(start.height()), corridors_(start) {}

  Move choose(const Board& board, Role role, Random& random);

 private:
  double evaluate(const Field& field, const Beams& beams) const;

  Weights weights_;
  int height_;
  Corridors corridors_;
  Reach reach_{corridors_};
};

}  // namespace beamref::solver
