// What can be said of a random walk's drift, when the walk was to be stopped at a barrier.
#pragma once

#include <span>

#include "stats/elo_interval.hpp"

namespace beamref {

// At `time`, a walk stops if it is `distance` or more from 0.
struct Barrier {
  double time = 0;
  double distance = 0;
};

// The 95% margins around position / time, for a walk with unit variance that got past those barriers.
Margins margins_after_stop(std::span<const Barrier> passed, double time, double position);

}  // namespace beamref
