// Describes each move of a position as a list of numbered traits, so that the network can tell which are
// worth a look without making any.
#pragma once

#include "solver/traits.hpp"

namespace beamref::solver {

inline constexpr int play_trait_count = 2021;
inline constexpr int traits_of_a_play = 12;

struct DescribedPlay {
  Play play;
  std::array<std::uint16_t, traits_of_a_play> traits;
};

inline constexpr int most_plays = 4 * max_robot_id;

// Fills the start of `plays`, and returns that part. The attacker passes only if it cannot move, since a pass
// only puts off its work.
std::span<DescribedPlay> describe_plays(const Scene& scene, std::array<DescribedPlay, most_plays>& plays);

}  // namespace beamref::solver
