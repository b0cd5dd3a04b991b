// Fits the networks' weights to lessons, by stochastic gradient descent with Adam.
#pragma once

#include "lessons.hpp"

namespace beamref::solver {

class Learner {
 public:
  struct Errors {
    float turns = 0;     // the mean error of an estimate
    float surprise = 0;  // the cross-entropy of the moves' chances
  };

  // An all-zero `start` is replaced by small random weights.
  Learner(const Network& start, Random& random);

  // One step on a random batch.
  Errors learn(const Lessons& lessons, float rate, Random& random);
  Errors test(const Lessons& lessons);

  Network network() const;

 private:
  using Fractions = Weights<float>;

  Fractions weights_{};
  Fractions gradient_{};
  Fractions momentum_{};
  Fractions variance_{};
};

}  // namespace beamref::solver
