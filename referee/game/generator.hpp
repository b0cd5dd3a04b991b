#pragma once

#include "game/random.hpp"
#include "game/tier.hpp"

namespace beamref {

// Deals a map as the contest did: 19-23% walls, and robots placed uniformly, all in one region.
Board generate_map(Tier tier, std::uint64_t seed);

// A random robot of `role`, which must have one, in a random direction.
inline Move random_move(const Board& board, Role role, Random& random) {
  SmallSet robots = board.robots(role);
  for (int skipped = random.below(robots.size()); skipped > 0; --skipped) ++robots;
  return Move{static_cast<std::uint8_t>(*robots), all_directions[random.below(4)]};
}

// Puts a tier's robots on the floor of a board that has none.
void place_robots(Board& board, const TierRules& rules, Random& random);

}  // namespace beamref
