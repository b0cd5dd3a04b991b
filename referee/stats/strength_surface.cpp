#include "stats/strength_surface.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace beamref {
namespace {

// Gives `take` the number and the value of each term of the curves and the pairs.
void for_each_term(const StrengthSurface& surface, const Point& point, auto take) {
  Point positions(point.size());
  std::array<double, StrengthSurface::curve_terms> curve{};
  int term = 0;
  for (std::size_t i = 0; i < point.size(); ++i) {
    positions[i] = surface.rulers[i].position(point[i]);
    surface.rulers[i].write_terms(positions[i], curve);
    for (const double value : curve) take(term++, value);
  }
  for (const auto& [one, other] : surface.pairs) take(term++, positions[one] * positions[other]);
}

}  // namespace

double Dimension::nearest(double value) const {
  return std::clamp(steps > 0 ? std::round(value * steps) / steps : value, low, high);
}

bool Dimension::allows(double value) const {
  const auto holds_it = [&](const Stretch& hole) { return hole.holds(value); };
  return Stretch{low, high}.holds(value) && std::ranges::none_of(holes, holds_it);
}

Ruler::Ruler(const Dimension& dimension, double centre, double width)
    : dimension_(dimension),
      centre_(centre),
      width_(width),
      first_(std::asinh((dimension.low - centre) / width)),
      last_(std::asinh((dimension.high - centre) / width)) {}

double Ruler::position(double value) const {
  return std::clamp(std::asinh((value - centre_) / width_), first_, last_);
}

std::vector<double> Ruler::levels() const {
  constexpr int gaps = 24;
  const double gap = (last_ - first_) / gaps;
  std::vector<double> levels{dimension_.low};
  const auto add = [&](double value) {
    if (value > levels.back() + 1e-12 && dimension_.allows(value)) levels.push_back(value);
  };
  // Counted from the centre, which is then one of them.
  for (int mark = -gaps; mark <= gaps; ++mark)
    add(dimension_.nearest(centre_ + width_ * std::sinh(mark * gap)));
  add(dimension_.high);
  return levels;
}

void Ruler::write_terms(double position, std::span<double> terms) const {
  const double half = std::max((last_ - first_) / 2, 1e-12);
  const double here = (position - first_) / half - 1;
  const double centre = -first_ / half - 1;
  std::pair<double, double> at_here{1, here};
  std::pair<double, double> at_centre{1, centre};
  for (double& term : terms) {
    term = at_here.second - at_centre.second;
    at_here = {at_here.second, 2 * here * at_here.second - at_here.first};
    at_centre = {at_centre.second, 2 * centre * at_centre.second - at_centre.first};
  }
}

double StrengthSurface::at(const Point& point) const {
  double strength = 0;
  for_each_term(*this, point, [&](int term, double value) { strength += weights[term] * value; });
  return strength;
}

double StrengthSurface::at_rival(const Trial& trial) const {
  return trial.opponent ? weights[first_opponent() + *trial.opponent] : at(trial.second);
}

void StrengthSurface::write_contrast(const Trial& trial, std::span<double> contrast) const {
  std::ranges::fill(contrast, 0);
  for_each_term(*this, trial.first, [&](int term, double value) { contrast[term] = value; });
  if (trial.opponent) {
    contrast[first_opponent() + *trial.opponent] = -1;
  } else {
    for_each_term(*this, trial.second, [&](int term, double value) { contrast[term] -= value; });
  }
}

Point StrengthSurface::climb(Point point) const {
  for (int sweep = 0; sweep < 6; ++sweep) {
    const Point before = point;
    for (int i = 0; i < std::ssize(point); ++i) {
      const std::vector<double> levels = rulers[i].levels();
      const std::vector<double> strengths = slice(point, i, levels);
      point[i] = levels[std::ranges::max_element(strengths) - strengths.begin()];
    }
    if (point == before) break;
  }
  return point;
}

std::vector<double> StrengthSurface::slice(const Point& point, int parameter,
                                           std::span<const double> levels) const {
  double slope = 0;
  for (int term = first_pair(); const auto& [one, other] : pairs) {
    if (one == parameter) slope += weights[term] * rulers[other].position(point[other]);
    if (other == parameter) slope += weights[term] * rulers[one].position(point[one]);
    ++term;
  }
  std::vector<double> strengths;
  strengths.reserve(levels.size());
  for (const double level : levels) {
    const double position = rulers[parameter].position(level);
    std::array<double, curve_terms> terms{};
    rulers[parameter].write_terms(position, terms);
    strengths.push_back(
        std::inner_product(terms.begin(), terms.end(), &weights[parameter * curve_terms], slope * position));
  }
  return strengths;
}

}  // namespace beamref
