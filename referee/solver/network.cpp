#include "solver/network.hpp"

#include <algorithm>

namespace beamref::solver {
namespace {

int dot(const Network::Row& one, const Network::Row& other) {
  int sum = 0;
  for (int unit = 0; unit < profile_size; ++unit) sum += one[unit] * other[unit];
  return sum;
}

}  // namespace

const Network& trained_network() {
  static constexpr FlatNetwork weights{
#include "solver/weights.inc"
  };
  static const auto network = std::bit_cast<Network>(weights);
  return network;
}

float turns_left(const Network& network, const Scene& scene, PairDistances& pair_distances) {
  Network::Row sum{};
  int base = 0;
  for (const Square target : scene.field.targets()) {
    const Traits traits = traits_of(target, scene, pair_distances);
    base += base_turns(traits);
    Network::Row profile{};
    for (const int trait : traits.all()) {
#pragma GCC unroll 32
      for (int unit = 0; unit < profile_size; ++unit) profile[unit] += network.traits[trait][unit];
    }
    for (int unit = 0; unit < profile_size; ++unit)
      sum[unit] += std::clamp<std::int16_t>(profile[unit], 0, profile_ceiling);
  }
  const Network::Head& head = network.heads[static_cast<int>(scene.to_move)];
  std::int64_t total = dot(head.direct, sum);
  for (int mixer = 0; mixer < mixer_count; ++mixer) {
    const int level = dot(head.mixers[mixer], sum) / weight_unit + head.mixed[mixer_count + mixer];
    total += std::int64_t{head.mixed[mixer]} * std::max(level, 0);
  }
  return static_cast<float>(total) / (weight_unit * weight_unit) + base;
}

}  // namespace beamref::solver
