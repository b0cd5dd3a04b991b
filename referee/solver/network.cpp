#include "solver/network.hpp"

#include <algorithm>
#include <cstring>

#include "solver/instructions.hpp"

namespace beamref::solver {
namespace {

// The compiler turns each operation on these into as few instructions as the processor allows.
using Lanes = std::int16_t __attribute__((vector_size(32), may_alias));

template <std::size_t Size, std::size_t Rows>
void add_up(std::array<std::int16_t, Size>& profile,
            const std::array<std::array<std::int16_t, Size>, Rows>& rows,
            std::span<const std::uint16_t> traits) {
  constexpr std::size_t parts = sizeof(profile) / sizeof(Lanes);
  Lanes sums[parts]{};  // NOLINT(modernize-avoid-c-arrays): a template would drop the attributes
  for (const int trait : traits) {
#pragma GCC unroll 8
    for (std::size_t part = 0; part < parts; ++part)
      sums[part] += reinterpret_cast<const Lanes*>(&rows[trait])[part];
  }
  std::memcpy(&profile, sums, sizeof(profile));
  for (std::int16_t& unit : profile)
    unit = std::min<std::int16_t>(std::max<std::int16_t>(unit, 0), profile_ceiling);
}

template <std::size_t Size>
int dot(const std::array<std::int16_t, Size>& one, const std::array<std::int16_t, Size>& other) {
  static_assert(std::int64_t{Size} * weight_ceiling * INT16_MAX <= INT32_MAX);
  int sum = 0;
#pragma GCC unroll 4
  for (std::size_t unit = 0; unit < Size; ++unit) sum += one[unit] * other[unit];
  return sum;
}

std::int64_t weigh(const Network::Head& head, const Network::Row& profile) {
  std::int64_t total = dot(head.direct, profile);
  for (int mixer = 0; mixer < mixer_count; ++mixer) {
    const int level = dot(head.mixers[mixer], profile) / weight_unit + head.biases[mixer];
    total += std::int64_t{head.shares[mixer]} * std::max(level, 0);
  }
  return total;
}

}  // namespace

const Network& trained_network() {
  static constexpr Network network{
#include "solver/weights.inc"
  };
  return network;
}

float turns_left(const Network& network, const Scene& scene, PairDistances& pair_distances) {
  return with_best_instructions([&] {
    const int side = static_cast<int>(scene.to_move);
    alignas(Lanes) Network::Row sum{};
    std::int64_t total = 0;
    int base = 0;
    for (const Square target : scene.field.targets()) {
      const Traits traits = traits_of(target, scene, pair_distances);
      base += base_turns(traits);
      alignas(Lanes) Network::Row profile;
      add_up(profile, network.traits, traits.all());
      total += weigh(network.each[side], profile);
      for (int unit = 0; unit < profile_size; ++unit) sum[unit] += profile[unit];
    }
    if (scene.field.targets().size() > 1) total += weigh(network.together[side], sum);
    return static_cast<float>(total * turns_per_unit) / (weight_unit * weight_unit) + base;
  });
}

void rate_plays(const Network& network, Role mover, std::span<const DescribedPlay> plays,
                std::span<float> promises) {
  with_best_instructions([&] {
    for (std::size_t index = 0; index < plays.size(); ++index) {
      alignas(Lanes) Network::Sketch sketch;
      add_up(sketch, network.play_traits, plays[index].traits);
      const int total = dot(sketch, network.promise[static_cast<int>(mover)]);
      promises[index] = static_cast<float>(total * promise_per_unit) / (weight_unit * weight_unit);
    }
  });
}

}  // namespace beamref::solver
