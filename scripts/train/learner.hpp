// Fits the network's weights to examples, by stochastic gradient descent with Adam.
#pragma once

#include <vector>

#include "solver/network.hpp"

namespace beamref::solver {

struct Example {
  std::vector<Traits> targets;
  Role to_move;
  float turns;
};

class Learner {
 public:
  // An all-zero `start` is replaced by small random weights.
  Learner(const Network& start, Random& random);

  // One step on a random batch. Returns its mean error in turns.
  float learn(std::span<const Example> examples, float rate, Random& random);

  Network network() const;

 private:
  using Flat = std::array<float, weight_count>;

  Flat weights_{};
  Flat momentum_{};
  Flat variance_{};
};

}  // namespace beamref::solver
