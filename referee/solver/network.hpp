// A small neural network that turns the Targets' traits into the number of turns that a game has left.
//
// Each Target's traits make its profile. The profiles are summed, and one more layer weighs the sum.
#pragma once

#include "solver/traits.hpp"

namespace beamref::solver {

inline constexpr int profile_size = 32;
inline constexpr int mixer_count = 16;

// Whole numbers in the bot, so that it plays alike on every machine, and fractions while it is trained.
template <typename Number>
struct Weights {
  using Row = std::array<Number, profile_size>;

  struct Head {
    std::array<Row, mixer_count> mixers;
    Row direct;  // the sum's own share of the result
    Row mixed;   // each mixer's share, and then each mixer's bias
  };

  std::array<Row, trait_count> traits;
  std::array<Head, 2> heads;  // by the side to move
};
static_assert(profile_size == 2 * mixer_count);

using Network = Weights<std::int16_t>;
inline constexpr std::size_t weight_count = sizeof(Network) / sizeof(std::int16_t);
using FlatNetwork = std::array<std::int16_t, weight_count>;

inline constexpr int weight_unit = 128;  // what stands for 1 in a Network
// The most that a unit of a profile can be, so that the sum over all Targets fits.
inline constexpr int profile_ceiling = INT16_MAX / (max_robot_id + 1);

const Network& trained_network();

// The network only adds to this. It keeps the attacker closing in from further off than training ever saw.
constexpr int base_turns(const Traits& traits) { return 6 + 2 * traits.moves_to_cover; }

// `scene` has a Target.
float turns_left(const Network& network, const Scene& scene, PairDistances& pair_distances);

}  // namespace beamref::solver
