#include "stats/peak_shapes.hpp"

#include <algorithm>
#include <cmath>

namespace beamref {
namespace {

struct Form {
  double skew;     // above 0, low values are far apart, as for a weight that acts by its ratio to others
  double rounded;  // how far from the peak the curve is a parabola; it straightens and then flattens beyond
  double chance;
};

constexpr std::array<Form, 8> forms{{{0, 0.45, 0.25},
                                     {0, 0.09, 0.12},
                                     {2.5, 0.45, 0.17},
                                     {2.5, 0.09, 0.08},
                                     {-2.5, 0.45, 0.13},
                                     {-2.5, 0.09, 0.06},
                                     {25, 0.18, 0.09},
                                     {-25, 0.18, 0.025}}};

// Authors sometimes end a range while the curve is still rising.
constexpr double chance_of_each_end = 0.08;
constexpr double summit_beyond_end = 0.15;
// Their start is seldom this much Elo short, so a steep curve peaks near it.
constexpr double worst_usual_start = 500;
// Any peak is a little likelier near the start. A stronger pull slows a bot whose start is far off.
constexpr double pull_of_start = 0.75;

double skewed(double value, double skew) {
  if (skew < 0) return 1 - skewed(1 - value, -skew);
  return skew == 0 ? value : std::log1p(skew * value) / std::log1p(skew);
}

}  // namespace

std::vector<double> level_shares(std::span<const double> levels) {
  if (levels.size() == 1) return {1};
  std::vector<double> shares(levels.size());
  for (std::size_t i = 1; i < levels.size(); ++i) {
    const double half = (levels[i] - levels[i - 1]) / (levels.back() - levels.front()) / 2;
    shares[i - 1] += half;
    shares[i] += half;
  }
  return shares;
}

PeakShapes peak_shapes(const Dimension& dimension, std::span<const double> levels, int parameters) {
  const std::vector<double> shares = level_shares(levels);
  const std::size_t count = levels.size();
  const std::size_t shape_count = forms.size() * count;
  PeakShapes shapes{.chances = std::vector<double>(shape_count * effect_sizes.size())};
  std::vector<double> places(count);
  std::vector<double> falls(count);
  for (std::size_t shape = 0; const Form& form : forms) {
    std::ranges::transform(levels, places.begin(), [&](double level) { return skewed(level, form.skew); });
    const double start = skewed(std::clamp(dimension.start, dimension.low, dimension.high), form.skew);
    for (std::size_t peak = 0; peak < count; ++peak, ++shape) {
      const int end = peak == 0 ? -1 : peak == count - 1 ? 1 : 0;
      const auto below_summit = [&](double place) {
        const double distance = std::abs(place - places[peak] - end * summit_beyond_end) / form.rounded;
        return distance * distance / (1 + distance + distance * distance / 8);
      };
      const double top = below_summit(places[peak]);
      double mean = 1e-12;
      for (std::size_t i = 0; i < count; ++i) {
        falls[i] = below_summit(places[i]) - top;
        mean += shares[i] * falls[i];
      }
      for (const double fall : falls) shapes.heights.push_back(-fall / mean);
      const double chance = form.chance * (shares[peak] + std::abs(end) * chance_of_each_end) *
                            std::exp(-pull_of_start * std::abs(levels[peak] - dimension.start));
      for (std::size_t size = 0; size < effect_sizes.size(); ++size) {
        const double oddness =
            parameters * effect_sizes[size] * (below_summit(start) - top) / mean / worst_usual_start;
        shapes.chances[size * shape_count + shape] = chance / (1 + oddness * oddness);
      }
    }
  }
  return shapes;
}

}  // namespace beamref
