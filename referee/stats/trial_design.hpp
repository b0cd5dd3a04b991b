// Which values to play next: for each parameter, one on each side of its likely peak.
#pragma once

#include <array>

#include "game/random.hpp"
#include "stats/tuning_model.hpp"

namespace beamref {

// Each parameter's two values go to the two sides by lot, so that one case tells about all of them.
std::array<Point, 2> draw_trial(const TuningModel& model, Random& random);

}  // namespace beamref
