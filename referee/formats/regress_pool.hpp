// NEW and OLD each meet a pool of other bots, on the same boards with the same luck.
#pragma once

#include "formats/format.hpp"

namespace beamref {

// The pool is the run's entrants from the third on.
std::unique_ptr<Format> make_pool_regress(const Results& results);

}  // namespace beamref
