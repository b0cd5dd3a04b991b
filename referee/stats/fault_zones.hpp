// Finds the values of single parameters at which a bot faults.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "stats/strength_surface.hpp"

namespace beamref {

// One side of one case.
struct Outing {
  const Point* point;
  bool faulted;
};

struct FaultZone {
  int parameter = 0;
  Stretch faulty;  // the least and greatest value in it that was tried
  // The nearest values that were tried outside it, or infinities if it reaches that end of the range.
  Stretch between;
  std::int64_t faults = 0;
  std::int64_t outings = 0;

  bool holds(const Point& point) const { return faulty.holds(point[parameter]); }
};

// Stretches in which most outings fault, and far more than chance would put there.
std::vector<FaultZone> find_fault_zones(std::vector<Outing> outings);

// Takes a zone out of its dimension, with `margin`, from 0 to 1, of the untried gap on each side.
void exclude(Dimension& dimension, const FaultZone& zone, double margin);

}  // namespace beamref
