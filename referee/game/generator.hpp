#pragma once

#include "game/tier.hpp"

namespace beamref {

// Deals a map as the contest did: 19-23% walls, and robots placed uniformly, all in one region.
Board generate_map(Tier tier, std::uint64_t seed);

}  // namespace beamref
