// The parameters of a bot that is being tuned: the ranges in its SPEC, then those in its data file.
#pragma once

#include "log/entrant.hpp"
#include "stats/strength_surface.hpp"
#include "support/ranges.hpp"

namespace beamref {

inline constexpr int max_parameters = 100;

class Parameters {
 public:
  // Fails if a range is bad, or there is none.
  Parameters(std::string_view spec, const Ranged& ranged);

  int size() const { return static_cast<int>(ranges_.size()); }
  // Each has a name of its own.
  const Range& operator[](int parameter) const { return ranges_[parameter]; }
  std::vector<Dimension> dimensions() const;

  Values start() const;
  Values values_at(const Point& point) const;
  // Nothing unless there is a number in range for each parameter.
  std::optional<Point> point_of(const Values& values) const;

  std::string spec_with(const Values& values) const { return spec_.filled(values); }
  std::string file_with(const Values& values) const;
  // "room=0.85 depth=4"
  std::string listed(const Values& values) const;

 private:
  RangedText spec_;
  RangedText file_;
  std::vector<Range> ranges_;
};

}  // namespace beamref
