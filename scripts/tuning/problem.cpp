#include "problem.hpp"

#include <algorithm>
#include <cmath>

#include "stats/kill_margin.hpp"

namespace beamref {
namespace {

// No values are worse than this, as a bad bot still wins now and then.
constexpr double worst_elo = 800;
constexpr double correlation = 0.7;

// From `compare_tuners calibrate`: how far a margin follows the luck of its case's result, and its own noise
// as a share of the result's.
constexpr double margin_per_lucky_result = 0.40;
constexpr double margin_noise = 0.43;

double nearly_normal(Random& random) {
  return 2 * (random.fraction() + random.fraction() + random.fraction()) - 3;
}

double skewed(double value, double skew) { return value * skew / (1 + (skew - 1) * value); }

}  // namespace

Problem::Problem(const ProblemFamily& family, std::uint64_t seed) : family_(family) {
  Random random(seed);
  const auto between = [&](double low, double high) { return low + (high - low) * random.fraction(); };
  Point start;
  for (int i = 0; i < family.parameters; ++i) {
    // Equally wrong, the parameter that matters most costs up to 25 times the one that matters least.
    Effect effect{between(0.15, 0.85), std::exp(between(-1, 1.5)), std::pow(5, random.fraction()),
                  between(0.2, 1), 0};
    if (random.below(2) == 0) effect.weight *= -1;
    if (family.kind == ProblemKind::idle && i % 2 == 1) effect.weight = 0;
    if (family.kind == ProblemKind::bound && i % 3 == 0) {
      effect.best = random.below(2);
      effect.overshoot = between(0, 0.3);
    }
    const double excess = std::pow(family.looseness, random.fraction());
    effect.weight *= excess;
    effect.rounded /= excess;
    double value = -1;
    while (value < 0.05 / excess || value > 1 - 0.05 / excess)
      value = effect.best + between(0.1, 0.5) * (2 * random.below(2) - 1) / excess;
    effects_.push_back(effect);
    dimensions_.push_back({.start = value});
    start.push_back(value);
  }
  scale_ = elo_short_at_start / (1 - elo_short_at_start / worst_elo) / raw_loss(start);
}

double Problem::raw_loss(const Point& point) const {
  double loss = 0;
  double group = 0;
  for (std::size_t i = 0; i < point.size(); ++i) {
    const Effect& effect = effects_[i];
    const double distance = skewed(point[i], effect.skew) - skewed(effect.best, effect.skew);
    const double error = effect.weight * distance / std::sqrt(1 + std::abs(distance) / effect.rounded);
    loss += error * error + 2 * effect.overshoot * std::abs(effect.weight * error);
    if (family_.kind != ProblemKind::correlated) continue;
    if (i % 5 == 0 || i % 5 == 3) group = 0;
    loss += 2 * correlation * error * group;
    group += error;
  }
  return loss;
}

double Problem::elo_short(const Point& point) const {
  const double loss = scale_ * raw_loss(point);
  return loss / (1 + loss / worst_elo);
}

CaseResult Problem::play(const Point& first, const Point& second, Random& random) const {
  const double expected = 1 / (1 + std::exp((elo_short(first) - elo_short(second)) / elo_per_logit));
  const double draw = family_.draws * 2 * std::min(expected, 1 - expected);
  const double lot = random.fraction();
  const double score = lot < draw ? 0.5 : lot < expected + draw / 2 ? 1 : 0;
  const double usual_result = 2 * expected - 1;
  const double spread = std::sqrt(1 - draw - usual_result * usual_result);
  const double margin = margin_per_result * usual_result + margin_per_lucky_result * 2 * (score - expected) +
                        margin_noise * spread * nearly_normal(random);
  return {score, std::clamp(margin, -1.0, 1.0)};
}

}  // namespace beamref
