// The weighted bot with detuned weights. Its games are played within one process, for speed, on small boards.
#pragma once

#include "case_result.hpp"
#include "game/random.hpp"
#include "game/tier.hpp"
#include "stats/strength_surface.hpp"

namespace beamref {

class PlayedProblem {
 public:
  PlayedProblem();

  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  const Point& start() const { return start_; }
  // The best weights known.
  const Point& reference() const { return reference_; }
  static CaseResult play(const Point& first, const Point& second, Random& random, Tier tier = Tier::small);

 private:
  std::vector<Dimension> dimensions_;
  Point start_;
  Point reference_;
};

}  // namespace beamref
