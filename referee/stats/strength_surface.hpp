// A bot's strength as a function of its parameters: a curve for each, and a product for some pairs.
// Values run from 0 to 1 across their range, and strengths are in logits.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace beamref {

inline constexpr double elo_per_logit = 173.7178;

using Point = std::vector<double>;

// One case. `first` meets `second`, or a fixed opponent.
struct Trial {
  Point first;
  Point second;
  std::optional<int> opponent;
  double score = 0.5;            // of `first`
  std::optional<double> margin;  // its kill_margin, unless a fault cut the case short
};

struct Stretch {
  double low = 0;
  double high = 0;

  bool holds(double value) const { return low <= value && value <= high; }
};

struct Dimension {
  double start = 0.5;
  double steps = 0;  // between its lowest and highest values, or 0 for a real number
  // The part of the range that may be tried.
  double low = 0;
  double high = 1;
  std::vector<Stretch> holes;

  // This one does not heed the holes.
  double nearest(double value) const;
  bool allows(double value) const;
};

// A ruler that is fine within `width` of `centre` and ever coarser outside, so that a few terms can follow a
// peak however narrow it is.
class Ruler {
 public:
  Ruler(const Dimension& dimension, double centre, double width);

  const Dimension& dimension() const { return dimension_; }
  // 0 at the centre.
  double position(double value) const;
  // Values that may be tried, evenly spaced on the ruler and in rising order.
  std::vector<double> levels() const;
  // The Chebyshev polynomials from degree 1, less their values at the centre.
  void write_terms(double position, std::span<double> terms) const;

 private:
  Dimension dimension_;
  double centre_;
  double width_;
  double first_;
  double last_;
};

struct StrengthSurface {
  static constexpr int curve_terms = 6;

  std::vector<Ruler> rulers;
  std::vector<std::pair<int, int>> pairs;
  // Of each curve's terms, then of each pair's product, then the strength of each fixed opponent.
  std::vector<double> weights;

  int first_pair() const { return curve_terms * static_cast<int>(rulers.size()); }
  int first_opponent() const { return first_pair() + static_cast<int>(pairs.size()); }
  int opponents() const { return static_cast<int>(weights.size()) - first_opponent(); }

  double at(const Point& point) const;
  double at_rival(const Trial& trial) const;
  // What each weight adds to the lead of the trial's first side.
  void write_contrast(const Trial& trial, std::span<double> contrast) const;
  // To a peak, one parameter at a time, among the rulers' levels.
  Point climb(Point point) const;
  // Along one parameter, with the others as in `point`. Only differences mean anything.
  std::vector<double> slice(const Point& point, int parameter, std::span<const double> levels) const;
};

}  // namespace beamref
