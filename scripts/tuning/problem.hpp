// Seeded stand-ins for a bot whose strength is known. Their shapes are not the ones that the tuner assumes.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "case_result.hpp"
#include "game/random.hpp"
#include "stats/strength_surface.hpp"

namespace beamref {

// Of the parameters: independent; correlated in twos and threes; half with no effect; a third best at a
// bound.
enum class ProblemKind : std::uint8_t { plain, correlated, idle, bound };
inline constexpr std::array<std::string_view, 4> problem_kind_names{"plain", "correlated", "idle", "bound"};

struct ProblemFamily {
  int parameters;
  ProblemKind kind;
  double draws;  // between equals
  // Each range is up to this many times wider than it need be, as when its author has no idea.
  double looseness = 1;
};

class Problem {
 public:
  static constexpr double elo_short_at_start = 125;

  Problem(const ProblemFamily& family, std::uint64_t seed);

  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  double elo_short(const Point& point) const;
  CaseResult play(const Point& first, const Point& second, Random& random) const;

 private:
  struct Effect {
    double best;
    double skew;
    double weight;     // its sign is that of its correlations
    double rounded;    // the distance at which a parabola gives way to a straight line
    double overshoot;  // how far past its bound the curve would peak
  };

  double raw_loss(const Point& point) const;

  ProblemFamily family_;
  std::vector<Dimension> dimensions_;
  std::vector<Effect> effects_;
  double scale_ = 1;
};

}  // namespace beamref
