// What one case tells a method, seen from its first side.
#pragma once

namespace beamref {

struct CaseResult {
  double score;   // 0, 0.5 or 1
  double margin;  // from -1 to 1, as kill_margin gives it

  double result() const { return 2 * score - 1; }
};

}  // namespace beamref
