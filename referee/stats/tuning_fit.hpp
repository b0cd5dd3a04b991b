// A Bayesian logistic regression of the trials on a StrengthSurface, with peak_shapes as each curve's prior.
#pragma once

#include "stats/tuning_model.hpp"

namespace beamref {

// Fits all of `trials`, in one Newton step from `previous` and centred on its best point.
TuningModel refit(const TuningModel& previous, std::span<const Dimension> dimensions,
                  std::span<const Trial> trials);

}  // namespace beamref
