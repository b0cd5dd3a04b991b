#include "stats/curve_summary.hpp"

#include <algorithm>
#include <cmath>

namespace beamref {
namespace {

double chance_to_matter(const Curve& curve) {
  double chance = 0;
  for (std::size_t size = 0; size < effect_sizes.size(); ++size)
    chance += effect_sizes[size] >= least_effect ? curve.size_chances[size] : 0;
  return chance;
}

double median_size(const Curve& curve) {
  std::size_t size = 0;
  for (double below = curve.size_chances[0]; below < 0.5;) below += curve.size_chances[++size];
  return effect_sizes[size];
}

Importance importance_at(double chance) {
  if (chance >= 0.9) return Importance::matters;
  return chance <= 0.2 ? Importance::hardly_matters : Importance::unclear;
}

}  // namespace

CurveSummary summarise(const Curve& curve, double best) {
  constexpr double tail = 0.05;
  // Just short of halfway, so that a whole number is rounded back to its own level.
  const auto edge_of = [&](std::size_t level, std::size_t neighbour) {
    return std::lerp(curve.levels[level], curve.levels[neighbour], 0.499);
  };
  Stretch plausible{best, best};
  double below = 0;
  for (std::size_t level = 0; level < curve.levels.size(); ++level) {
    const double through = below + curve.peak_chances[level];
    if (through > tail && below < 1 - tail) {
      plausible.low = std::min(plausible.low, edge_of(level, level > 0 ? level - 1 : level));
      plausible.high = std::max(plausible.high, edge_of(level, std::min(level + 1, curve.levels.size() - 1)));
    }
    below = through;
  }
  const double chance = chance_to_matter(curve);
  return {plausible, importance_at(chance), chance, median_size(curve)};
}

}  // namespace beamref
