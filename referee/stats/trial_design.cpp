#include "stats/trial_design.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beamref {
namespace {

struct PeakPlace {
  double mean;
  double doubt;  // its standard deviation
};

PeakPlace peak_place_of(const Curve& curve) {
  const double mean =
      std::inner_product(curve.levels.begin(), curve.levels.end(), curve.peak_chances.begin(), 0.0);
  double variance = 1e-4;
  for (std::size_t level = 0; level < curve.levels.size(); ++level)
    variance += curve.peak_chances[level] * std::pow(curve.levels[level] - mean, 2);
  return {mean, std::sqrt(variance)};
}

// Values far apart tell more, until a curve's skew misleads or both bots play badly. So they close in as the
// evidence grows, the more a parameter matters, and the surer its peak is.
double reach_of(const TuningModel& model, const Curve& curve, double doubt) {
  const auto parameters = static_cast<double>(model.curves.size());
  const double evidence = static_cast<double>(model.trials) / model.dispersion / parameters;
  return 0.26 * std::pow(1 + evidence / 19, -0.185) * std::pow(curve.expected_size() / 60, -0.25) *
         std::pow(doubt, 0.16);
}

// Between two whole numbers, the nearer is the likelier.
double allowed_near(double value, const Dimension& dimension, const Curve& curve, Random& random) {
  const double shaken = dimension.steps > 0 ? value + (random.fraction() - 0.5) / dimension.steps : value;
  const double nearest = dimension.nearest(shaken);
  if (dimension.allows(nearest)) return nearest;
  return std::ranges::min(curve.levels, {}, [&](double level) { return std::abs(level - shaken); });
}

}  // namespace

std::array<Point, 2> draw_trial(const TuningModel& model, Random& random) {
  std::array<Point, 2> points;
  for (std::size_t i = 0; i < model.curves.size(); ++i) {
    const Curve& curve = model.curves[i];
    const Dimension& dimension = model.surface.rulers[i].dimension();
    const PeakPlace peak = peak_place_of(curve);
    const double reach =
        std::max(reach_of(model, curve, peak.doubt), dimension.steps > 0 ? 0.75 / dimension.steps : 0);
    const double centre =
        (peak.mean + model.best[i]) / 2 + (0.2 * reach + 0.5 * peak.doubt) * (random.fraction() - 0.5);
    const int side = random.below(2);
    points[side].push_back(allowed_near(centre - reach, dimension, curve, random));
    points[1 - side].push_back(allowed_near(centre + reach, dimension, curve, random));
  }
  // Two such bots are equally far off, so only a game against the best shows what being off costs.
  if (random.fraction() < 0.03 + 0.13 / (1 + model.trials / 40.0)) points[1] = model.best;
  return points;
}

}  // namespace beamref
