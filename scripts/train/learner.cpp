#include "learner.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace beamref::solver {
namespace {

using Fractions = Weights<float>;
using Row = Fractions::Row;
using Sketch = Fractions::Sketch;
using FlatNetwork = std::array<std::int16_t, weight_count>;

constexpr int lengths_in_batch = 384;
constexpr int moves_in_batch = 160;
constexpr float ceiling = static_cast<float>(profile_ceiling) / weight_unit;
constexpr float largest_weight = static_cast<float>(weight_ceiling) / weight_unit;
// Each step shrinks the weights by this share of its rate, which keeps rare traits from being learnt by
// heart.
constexpr float decay = 0.1F;
// The weights of an estimate's own error, and of the error in how it differs from its siblings'.
constexpr float weight_of_level = 0.7F;
constexpr float weight_of_contrast = 3;

std::span<float, weight_count> flat(Fractions& weights) {
  return std::span<float, weight_count>(reinterpret_cast<float*>(&weights), weight_count);
}

template <std::size_t Size>
void add_scaled(std::array<float, Size>& __restrict sum, const std::array<float, Size>& __restrict row,
                float scale = 1) {
  for (std::size_t unit = 0; unit < Size; ++unit) sum[unit] += row[unit] * scale;
}

template <std::size_t Size>
float dot(const std::array<float, Size>& one, const std::array<float, Size>& other) {
  float sum = 0;
  for (std::size_t unit = 0; unit < Size; ++unit) sum += one[unit] * other[unit];
  return sum;
}

template <typename Profile, std::size_t Rows>
Profile profile_of(const std::array<Profile, Rows>& rows, std::span<const std::uint16_t> traits) {
  Profile profile{};
  for (const int trait : traits) add_scaled(profile, rows[trait]);
  for (float& unit : profile) unit = std::min(std::max(unit, 0.0F), ceiling);
  return profile;
}

template <typename Profile, std::size_t Rows>
void pass_back(std::array<Profile, Rows>& gradient, std::span<const std::uint16_t> traits,
               const Profile& profile, Profile slope) {
  for (std::size_t unit = 0; unit < slope.size(); ++unit)
    slope[unit] = profile[unit] > 0 && profile[unit] < ceiling ? slope[unit] : 0;
  for (const int trait : traits) add_scaled(gradient[trait], slope);
}

// A profile on its way through a head.
struct Weighing {
  Row profile;
  std::array<float, mixer_count> levels;

  float forwards(const Fractions::Head& head) {
    for (int mixer = 0; mixer < mixer_count; ++mixer)
      levels[mixer] = std::max(dot(head.mixers[mixer], profile) + head.biases[mixer], 0.0F);
    return dot(head.direct, profile) + dot(head.shares, levels);
  }

  void backwards(const Fractions::Head& head, float slope, Fractions::Head& gradient,
                 Row& profile_slope) const {
    add_scaled(gradient.direct, profile, slope);
    add_scaled(gradient.shares, levels, slope);
    add_scaled(profile_slope, head.direct, slope);
    for (int mixer = 0; mixer < mixer_count; ++mixer) {
      const float level_slope = levels[mixer] > 0 ? slope * head.shares[mixer] : 0;
      gradient.biases[mixer] += level_slope;
      add_scaled(gradient.mixers[mixer], profile, level_slope);
      add_scaled(profile_slope, head.mixers[mixer], level_slope);
    }
  }
};

// A position on its way through the network, as in turns_left().
class Judging {
 public:
  float forwards(const Fractions& weights, const LengthLesson& lesson) {
    side_ = static_cast<int>(lesson.to_move);
    together_.profile = {};
    float total = 0;
    count_ = 0;
    for (auto rest = std::span(lesson.traits); !rest.empty(); rest = rest.subspan(1 + rest[0]), ++count_) {
      traits_[count_] = rest.subspan(1, rest[0]);
      each_[count_].profile = profile_of(weights.traits, traits_[count_]);
      total += each_[count_].forwards(weights.each[side_]);
      add_scaled(together_.profile, each_[count_].profile);
    }
    if (count_ > 1) total += together_.forwards(weights.together[side_]);
    return total * turns_per_unit;
  }

  void backwards(const Fractions& weights, float slope, Fractions& gradient) const {
    Row shared_slope{};
    if (count_ > 1)
      together_.backwards(weights.together[side_], slope, gradient.together[side_], shared_slope);
    for (int target = 0; target < count_; ++target) {
      Row profile_slope = shared_slope;
      each_[target].backwards(weights.each[side_], slope, gradient.each[side_], profile_slope);
      pass_back(gradient.traits, traits_[target], each_[target].profile, profile_slope);
    }
  }

 private:
  std::array<std::span<const std::uint16_t>, max_robot_id> traits_;
  std::array<Weighing, max_robot_id> each_;
  Weighing together_;
  int side_;
  int count_;
};

// Returns the mean error.
float add_gradient(const Fractions& weights, const Siblings& siblings, Fractions& gradient) {
  std::array<Judging, most_siblings> judgings;
  std::array<float, most_siblings> turns;
  for (std::size_t one = 0; one < siblings.size(); ++one)
    turns[one] = judgings[one].forwards(weights, siblings[one]);
  // So that the rare game that drags on does not outweigh the rest.
  const auto capped = [](float error) { return std::clamp(error, -3.0F, 3.0F); };
  const auto excess = [&](std::size_t one) { return turns[one] - siblings[one].turns_by_parent; };
  float error = 0;
  for (std::size_t one = 0; one < siblings.size(); ++one) {
    float slope = weight_of_level * capped(turns[one] - siblings[one].turns);
    error += std::abs(turns[one] - siblings[one].turns);
    for (std::size_t other = 0; other < siblings.size(); ++other)
      slope += weight_of_contrast * capped(excess(one) - excess(other)) / siblings.size();
    judgings[one].backwards(weights, slope, gradient);
  }
  return error / siblings.size();
}

// The same for rate_plays().
float add_gradient(const Fractions& weights, const MoveLesson& lesson, Fractions& gradient) {
  const int side = static_cast<int>(lesson.mover);
  std::array<Sketch, most_plays> sketches;
  std::array<float, most_plays> odds;
  float total = 0;
  float surprise = 0;
  for (std::size_t index = 0; index < lesson.options.size(); ++index) {
    sketches[index] = profile_of(weights.play_traits, lesson.options[index].traits);
    const float promise =
        std::clamp(dot(sketches[index], weights.promise[side]) * promise_per_unit, -60.0F, 60.0F);
    total += odds[index] = std::exp(promise);
    surprise -= lesson.options[index].chance * promise;
  }
  for (std::size_t index = 0; index < lesson.options.size(); ++index) {
    const float slope = (odds[index] / total - lesson.options[index].chance) * promise_per_unit;
    Sketch sketch_slope{};
    add_scaled(sketch_slope, weights.promise[side], slope);
    add_scaled(gradient.promise[side], sketches[index], slope);
    pass_back(gradient.play_traits, lesson.options[index].traits, sketches[index], sketch_slope);
  }
  return surprise + std::log(total);
}

template <typename Lesson>
float add_gradients(const Fractions& weights, const std::vector<Lesson>& lessons, int count, Random& random,
                    Fractions& gradient) {
  float error = 0;
  for (int drawn = 0; drawn < count; ++drawn)
    error += add_gradient(weights, lessons[random.below(std::ssize(lessons))], gradient);
  return error / count;
}

}  // namespace

Learner::Learner(const Network& start, Random& random) {
  const auto whole = std::bit_cast<FlatNetwork>(start);
  const bool blank = whole == FlatNetwork{};
  std::ranges::transform(whole, flat(weights_).begin(), [&](double weight) {
    return blank ? (random.fraction() - 0.49) * 0.15 : weight / weight_unit;
  });
  std::ranges::fill(flat(variance_), 100);  // so that the first steps are cautious
}

Learner::Errors Learner::learn(const Lessons& lessons, float rate, Random& random) {
  gradient_ = {};
  const Errors errors{add_gradients(weights_, lessons.lengths, lengths_in_batch, random, gradient_),
                      add_gradients(weights_, lessons.moves, moves_in_batch, random, gradient_)};
  for (std::size_t index = 0; index < weight_count; ++index) {
    const float slope = flat(gradient_)[index];
    float& momentum = flat(momentum_)[index];
    float& variance = flat(variance_)[index];
    float& weight = flat(weights_)[index];
    momentum += (slope - momentum) * 0.1F;
    variance += (slope * slope - variance) * 0.002F;
    weight -= rate * (momentum / std::sqrt(variance + 0.01F) + decay * weight);
    weight = std::min(std::max(weight, -largest_weight), largest_weight);
  }
  return errors;
}

Learner::Errors Learner::test(const Lessons& lessons) {
  Errors errors;
  for (const Siblings& lesson : lessons.lengths)
    errors.turns += add_gradient(weights_, lesson, gradient_) / lessons.lengths.size();
  for (const MoveLesson& lesson : lessons.moves)
    errors.surprise += add_gradient(weights_, lesson, gradient_) / lessons.moves.size();
  return errors;
}

Network Learner::network() const {
  FlatNetwork whole{};
  std::ranges::transform(std::bit_cast<std::array<float, weight_count>>(weights_), whole.begin(),
                         [](float weight) { return std::lround(weight * weight_unit); });
  return std::bit_cast<Network>(whole);
}

}  // namespace beamref::solver
