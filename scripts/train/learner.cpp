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

constexpr int lengths_in_batch = 1024;
constexpr int moves_in_batch = 96;
constexpr float ceiling = static_cast<float>(profile_ceiling) / weight_unit;
constexpr float largest_weight = static_cast<float>(weight_ceiling) / weight_unit;
// Each step shrinks the weights by this share of its rate, which keeps rare traits from being learnt by
// heart.
constexpr float decay = 0.2F;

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

// Runs the network forwards as turns_left() does, and then backwards. Returns the error.
float add_gradient(const Fractions& weights, const LengthLesson& lesson, Fractions& gradient) {
  const int side = static_cast<int>(lesson.to_move);
  std::array<std::span<const std::uint16_t>, max_robot_id> traits;
  std::array<Weighing, max_robot_id> each;
  Weighing together{};
  int count = 0;
  float total = 0;
  for (auto rest = std::span(lesson.traits); !rest.empty(); rest = rest.subspan(1 + rest[0]), ++count) {
    traits[count] = rest.subspan(1, rest[0]);
    each[count].profile = profile_of(weights.traits, traits[count]);
    total += each[count].forwards(weights.each[side]);
    add_scaled(together.profile, each[count].profile);
  }
  if (count > 1) total += together.forwards(weights.together[side]);

  const float error = total * turns_per_unit - lesson.turns;
  // Capped, so that the rare game that drags on does not outweigh the rest.
  const float slope = std::clamp(error, -3.0F, 3.0F);
  Row shared_slope{};
  if (count > 1) together.backwards(weights.together[side], slope, gradient.together[side], shared_slope);
  for (int target = 0; target < count; ++target) {
    Row profile_slope = shared_slope;
    each[target].backwards(weights.each[side], slope, gradient.each[side], profile_slope);
    pass_back(gradient.traits, traits[target], each[target].profile, profile_slope);
  }
  return std::abs(error);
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
  // Lessons come in short runs, since most of the time would otherwise go on waiting for memory.
  constexpr int run = 2;
  float error = 0;
  for (int drawn = 0; drawn < count; drawn += run) {
    for (const Lesson& lesson : std::span(lessons).subspan(random.below(std::ssize(lessons) - run), run))
      error += add_gradient(weights, lesson, gradient);
  }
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
    weight -= rate * (momentum / (std::sqrt(variance) + 0.1F) + decay * weight);
    weight = std::min(std::max(weight, -largest_weight), largest_weight);
  }
  return errors;
}

Learner::Errors Learner::test(const Lessons& lessons) {
  Errors errors;
  for (const LengthLesson& lesson : lessons.lengths)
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
