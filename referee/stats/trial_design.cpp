#include "stats/trial_design.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace beamref {
namespace {

// Values far apart tell more, until a curve's skew misleads or both bots play badly. So they close in as the
// evidence grows, and the more a parameter matters.
double reach_of(const TuningModel& model, const Curve& curve) {
  const auto parameters = static_cast<double>(model.curves.size());
  const double evidence = static_cast<double>(model.trials) / model.dispersion / parameters;
  return 0.2 * std::pow(1 + evidence / 19, -0.28) * std::pow(curve.expected_size() / 60, -0.43);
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
    const double reach = std::max(reach_of(model, curve), dimension.steps > 0 ? 0.75 / dimension.steps : 0);
    const double mean_peak =
        std::inner_product(curve.levels.begin(), curve.levels.end(), curve.peak_chances.begin(), 0.0);
    const double centre = (mean_peak + model.best[i]) / 2 + 0.2 * reach * (random.fraction() - 0.5);
    const int side = random.below(2);
    points[side].push_back(allowed_near(centre - reach, dimension, curve, random));
    points[1 - side].push_back(allowed_near(centre + reach, dimension, curve, random));
  }
  // Two such bots are equally far off, so only a game against the best shows what being off costs.
  if (random.fraction() < 0.02 + 0.13 / (1 + model.trials / 40.0)) points[1] = model.best;
  return points;
}

}  // namespace beamref
