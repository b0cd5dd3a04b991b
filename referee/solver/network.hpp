// Two small neural networks. One turns the Targets' traits into the number of turns that a game has left, and
// the other turns a move's traits into its promise.
//
// Each Target's traits make its profile. One more layer weighs each profile, and another weighs their sum.
#pragma once

#include "solver/play_traits.hpp"
#include "solver/traits.hpp"

namespace beamref::solver {

inline constexpr int profile_size = 128;
inline constexpr int mixer_count = 16;
inline constexpr int sketch_size = 32;  // a move's profile

// Whole numbers in the bot, so that it plays alike on every machine, and fractions while it is trained.
template <typename Number>
struct alignas(32) Weights {
  using Row = std::array<Number, profile_size>;
  using Sketch = std::array<Number, sketch_size>;

  struct Head {
    std::array<Row, mixer_count> mixers;
    Row direct;  // the profile's own share of the result
    std::array<Number, mixer_count> biases;
    std::array<Number, mixer_count> shares;
  };

  std::array<Row, trait_count> traits;
  std::array<Head, 2> each;  // by the side to move
  std::array<Head, 2> together;
  std::array<Sketch, play_trait_count> play_traits;
  std::array<Sketch, 2> promise;
};

using Network = Weights<std::int16_t>;
inline constexpr std::size_t weight_count = sizeof(Network) / sizeof(std::int16_t);

inline constexpr int weight_unit = 256;  // what stands for 1 in a Network
// The most that a weight and a unit of a profile can be, so that their sums fit.
inline constexpr int weight_ceiling = INT16_MAX / most_traits;
inline constexpr int profile_ceiling = INT16_MAX / (max_robot_id + 1);
// A head's result counts in this many turns, so that the weights can stay below 1.
inline constexpr int turns_per_unit = 4;
inline constexpr int promise_per_unit = 4;

const Network& trained_network();

// The network only adds to this. It keeps the attacker closing in from further off than training ever saw.
constexpr int base_turns(const Traits& traits) { return 6 + 2 * traits.moves_to_cover; }

// `scene` has a Target.
float turns_left(const Network& network, const Scene& scene, PairDistances& pair_distances);

// Each is the logarithm of the move's chance to be the best, apart from a constant.
void rate_plays(const Network& network, Role mover, std::span<const DescribedPlay> plays,
                std::span<float> promises);

}  // namespace beamref::solver
