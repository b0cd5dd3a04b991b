// What the games so far say about a bot's parameters, and what the next fit takes over from that.
#pragma once

#include <span>
#include <vector>

#include "stats/peak_shapes.hpp"
#include "stats/strength_surface.hpp"

namespace beamref {

// One parameter's effect with the others at their best, level by level.
struct Curve {
  std::vector<double> levels;
  std::vector<double> strength;  // 0 at the best level
  std::vector<double> errors;    // the standard error of each strength
  std::vector<double> peak_chances;
  SizeChances size_chances = usual_size_chances;

  // In Elo.
  double expected_size() const;
};

struct TuningModel {
  StrengthSurface surface;
  Point best;
  std::vector<Curve> curves;
  double dispersion = 1;  // a case's variance over a coin's: draws and margins make it less
  std::size_t trials = 0;
};

// A model that knows nothing, for the first fit to start from.
TuningModel blank_model(std::span<const Dimension> dimensions, int opponents);

// A surface with no weights yet, whose rulers are finest where the latest trials lie.
StrengthSurface lay_out(const TuningModel& previous, std::span<const Dimension> dimensions,
                        std::span<const Trial> trials);

// In proportion. A bot's parameters tend to matter alike, so each borrows from what is known of the others.
SizeChances size_priors(const TuningModel& previous, int parameter);

// Of the parabola on `ruler` that has the curve's expected size.
double expected_bend(const Curve& curve, const Ruler& ruler);

}  // namespace beamref
