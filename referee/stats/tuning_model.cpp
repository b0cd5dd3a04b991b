#include "stats/tuning_model.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beamref {
namespace {

// Only those that matter most are paired, since a fit's cost grows with the fourth power of their number.
constexpr std::size_t most_paired = 20;
constexpr std::size_t most_recent_trials = 500;
// In parameters.
constexpr double weight_of_usual_sizes = 30;

}  // namespace

double Curve::expected_size() const {
  return std::inner_product(effect_sizes.begin(), effect_sizes.end(), size_chances.begin(), 0.0);
}

TuningModel blank_model(std::span<const Dimension> dimensions, int opponents) {
  TuningModel model{.curves = std::vector<Curve>(dimensions.size())};
  for (const Dimension& dimension : dimensions) {
    model.surface.rulers.emplace_back(dimension, dimension.start, 1);
    model.best.push_back(dimension.start);
  }
  model.surface.weights.resize(model.surface.first_opponent() + opponents);
  return model;
}

StrengthSurface lay_out(const TuningModel& previous, std::span<const Dimension> dimensions,
                        std::span<const Trial> trials) {
  StrengthSurface surface;
  const auto recent = trials.last(std::min(trials.size() / 2, most_recent_trials));
  for (std::size_t i = 0; i < dimensions.size(); ++i) {
    const double centre = dimensions[i].nearest(previous.best[i]);
    double squares = 1;
    for (const Trial& trial : recent) squares += std::pow(trial.first[i] - centre, 2);
    surface.rulers.emplace_back(dimensions[i], centre, 1.35 * std::sqrt(squares / (1.0 + recent.size())));
  }
  std::vector<int> order(dimensions.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int i) { return previous.curves[i].expected_size(); });
  for (std::size_t one = 0; one < std::min(order.size(), most_paired); ++one) {
    for (std::size_t other = 0; other < one; ++other) surface.pairs.emplace_back(order[one], order[other]);
  }
  surface.weights.resize(surface.first_opponent() + previous.surface.opponents());
  return surface;
}

SizeChances size_priors(const TuningModel& previous, int parameter) {
  SizeChances priors{};
  for (int size = 0; size < std::ssize(priors); ++size) {
    priors[size] = weight_of_usual_sizes * usual_size_chances[size];
    for (int other = 0; other < std::ssize(previous.curves); ++other) {
      for (int near = 0; other != parameter && near < std::ssize(priors); ++near)
        priors[size] += std::ldexp(previous.curves[other].size_chances[near], -1 - std::abs(near - size));
    }
  }
  return priors;
}

double expected_bend(const Curve& curve, const Ruler& ruler) {
  const std::vector<double> levels = ruler.levels();
  const std::vector<double> shares = level_shares(levels);
  double mean_square = 1e-3;
  for (std::size_t i = 0; i < levels.size(); ++i)
    mean_square += shares[i] * std::pow(ruler.position(levels[i]), 2);
  return curve.expected_size() / elo_per_logit / mean_square;
}

}  // namespace beamref
