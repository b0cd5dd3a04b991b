#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beamref::solver {
namespace {

using Fractions = Weights<float>;
using Row = Fractions::Row;

constexpr int batch_size = 256;
constexpr float ceiling = static_cast<float>(profile_ceiling) / weight_unit;

void add_scaled(Row& sum, const Row& row, float scale) {
  std::ranges::transform(sum, row, sum.begin(), [&](float old, float added) { return old + added * scale; });
}

float dot(const Row& one, const Row& other) {
  return std::transform_reduce(one.begin(), one.end(), other.begin(), 0.0F);
}

// Runs the network forwards as turns_left() does, and then backwards. Returns the error.
float add_gradient(const Fractions& weights, const Example& example, Fractions& gradient) {
  std::vector<Row> profiles(example.targets.size());
  Row sum{};
  float turns = 0;
  for (std::size_t target = 0; target < profiles.size(); ++target) {
    turns += base_turns(example.targets[target]);
    for (const int trait : example.targets[target].all())
      add_scaled(profiles[target], weights.traits[trait], 1);
    for (int unit = 0; unit < profile_size; ++unit)
      sum[unit] += std::clamp(profiles[target][unit], 0.0F, ceiling);
  }
  const Fractions::Head& head = weights.heads[static_cast<int>(example.to_move)];
  turns += dot(head.direct, sum);
  std::array<float, mixer_count> levels{};
  for (int mixer = 0; mixer < mixer_count; ++mixer) {
    levels[mixer] = std::max(dot(head.mixers[mixer], sum) + head.mixed[mixer_count + mixer], 0.0F);
    turns += head.mixed[mixer] * levels[mixer];
  }

  // Capped, so that the rare game that drags on does not outweigh the rest.
  const float slope = std::clamp(turns - example.turns, -4.0F, 4.0F);
  Fractions::Head& head_gradient = gradient.heads[static_cast<int>(example.to_move)];
  Row sum_slope{};
  add_scaled(head_gradient.direct, sum, slope);
  add_scaled(sum_slope, head.direct, slope);
  for (int mixer = 0; mixer < mixer_count; ++mixer) {
    if (levels[mixer] == 0) continue;
    const float level_slope = slope * head.mixed[mixer];
    head_gradient.mixed[mixer] += slope * levels[mixer];
    head_gradient.mixed[mixer_count + mixer] += level_slope;
    add_scaled(head_gradient.mixers[mixer], sum, level_slope);
    add_scaled(sum_slope, head.mixers[mixer], level_slope);
  }
  for (std::size_t target = 0; target < profiles.size(); ++target) {
    Row passed{};
    std::ranges::transform(profiles[target], sum_slope, passed.begin(), [](float level, float unit_slope) {
      return level > 0 && level < ceiling ? unit_slope : 0;
    });
    for (const int trait : example.targets[target].all()) add_scaled(gradient.traits[trait], passed, 1);
  }
  return std::abs(turns - example.turns);
}

}  // namespace

Learner::Learner(const Network& start, Random& random) {
  const auto whole = std::bit_cast<FlatNetwork>(start);
  const bool blank = whole == FlatNetwork{};
  for (std::size_t index = 0; index < weight_count; ++index) {
    weights_[index] =
        blank ? (random.fraction() - 0.48) * 0.3 : static_cast<double>(whole[index]) / weight_unit;
  }
  variance_.fill(100);  // so that the first steps are cautious
}

float Learner::learn(std::span<const Example> examples, float rate, Random& random) {
  const auto weights = std::bit_cast<Fractions>(weights_);
  Fractions gradient{};
  float error = 0;
  for (int drawn = 0; drawn < batch_size; ++drawn) {
    error += add_gradient(weights, examples[random.below(std::ssize(examples))], gradient);
  }
  const auto slopes = std::bit_cast<Flat>(gradient);
  for (std::size_t index = 0; index < weight_count; ++index) {
    momentum_[index] += (slopes[index] - momentum_[index]) * 0.1F;
    variance_[index] += (slopes[index] * slopes[index] - variance_[index]) * 0.002F;
    const float stepped = weights_[index] - rate * momentum_[index] / (std::sqrt(variance_[index]) + 1);
    // Within this range the whole-number sums cannot overflow.
    weights_[index] = std::clamp(stepped, -3.0F, 3.0F);
  }
  return error / batch_size;
}

Network Learner::network() const {
  FlatNetwork whole{};
  std::ranges::transform(weights_, whole.begin(),
                         [](float weight) { return std::lround(weight * weight_unit); });
  return std::bit_cast<Network>(whole);
}

}  // namespace beamref::solver
