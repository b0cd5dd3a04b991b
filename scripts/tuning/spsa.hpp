// The yardstick: SPSA as fishtest runs it, with Spall's gain sequences. It sees each result at once.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "case_result.hpp"
#include "game/random.hpp"
#include "stats/strength_surface.hpp"

namespace beamref {

// In shares of a parameter's range.
struct SpsaSetting {
  double perturbation;         // of the first case; it shrinks by the power 0.101
  double step;                 // after the first win
  double stability;            // the cases for which the step stays near that
  double decay;                // the power by which it then shrinks
  bool reads_margins = false;  // in place of results
};

// The winners of `compare_tuners search-synthetic` and `search-played`.
inline constexpr SpsaSetting best_synthetic_spsa{0.27, 0.018, 20, 0.602};
inline constexpr SpsaSetting best_synthetic_margin_spsa{0.2, 0.042, 20, 0.602, true};
inline constexpr SpsaSetting best_played_spsa{0.55, 0.04, 20, 0.602};
inline constexpr SpsaSetting best_played_margin_spsa{0.55, 0.08, 20, 0.602, true};

class Spsa {
 public:
  Spsa(const std::vector<Dimension>& dimensions, const SpsaSetting& setting) : setting_(setting) {
    for (const Dimension& dimension : dimensions) best_.push_back(dimension.start);
  }

  const Point& best() const { return best_; }

  // `play` gives the CaseResult of its first point against its second.
  void advance(Random& random, const auto& play) {
    const double shrinking = std::pow(++cases_, -0.101);
    sides_ = {best_, best_};
    signs_ = random.next();
    for (std::size_t i = 0; i < best_.size(); ++i) {
      sides_[0][i] = std::clamp(best_[i] + sign(i) * setting_.perturbation * shrinking, 0.0, 1.0);
      sides_[1][i] = std::clamp(best_[i] - sign(i) * setting_.perturbation * shrinking, 0.0, 1.0);
    }
    const CaseResult played = play(sides_[0], sides_[1]);
    const double result = setting_.reads_margins ? played.margin : played.result();
    if (result == 0) return;
    const double step =
        setting_.step * std::pow(1 + cases_ / setting_.stability, -setting_.decay) / shrinking;
    for (std::size_t i = 0; i < best_.size(); ++i)
      best_[i] = std::clamp(best_[i] + step * result * sign(i), 0.0, 1.0);
  }

 private:
  double sign(std::size_t parameter) const { return (signs_ >> parameter & 1U) != 0 ? 1 : -1; }

  SpsaSetting setting_;
  Point best_;
  std::array<Point, 2> sides_;
  std::uint64_t signs_ = 0;
  double cases_ = 0;
};

}  // namespace beamref
