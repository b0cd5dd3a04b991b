#include "stats/stopped_walk.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "game/random.hpp"

namespace beamref {
namespace {

constexpr int walks = 4000;

// The sum of four uniform numbers, with unit variance. A walk of such steps is normal enough, and quick to
// make.
double step_from(Random& random) {
  const std::uint64_t bits = random.next();
  const std::uint64_t sum = (bits & 0xffff) + (bits >> 16 & 0xffff) + (bits >> 32 & 0xffff) + (bits >> 48);
  return (static_cast<double>(sum) / 0xffff - 2) * std::numbers::sqrt3;
}

// A walk's noise, to which any drift can be added. More drift never makes it end lower.
class Noise {
 public:
  // `low` and `high` are where the walk stops at this time.
  void advance(double step, double low, double high, double per_time) {
    position_ += step;
    drift_to_end_higher_ =
        std::min(drift_to_end_higher_, std::max((high - position_) * per_time, drift_to_survive_));
    drift_to_survive_ = std::max(drift_to_survive_, (low - position_) * per_time);
  }

  double drift_to_end_higher() const { return drift_to_end_higher_; }

 private:
  double position_ = 0;
  double drift_to_survive_ = -HUGE_VAL;  // with less, it has stopped at a lower barrier
  double drift_to_end_higher_ = HUGE_VAL;
};

}  // namespace

// The stage-wise ordering: a walk ends higher than the one that was seen if it stops earlier at an upper
// barrier, or gets as far and is then higher. The interval holds the drifts at which neither very few nor
// nearly all walks do so.
Margins margins_after_stop(std::span<const Barrier> passed, double time, double position) {
  std::vector<Noise> noises(walks);
  Random random(1);
  double before = 0;
  const auto advance_to = [&](double now, double low, double high) {
    const double spread = std::sqrt(now - before);
    const double per_time = 1 / now;
    // In mirrored pairs, so that a loss and a win of one size get the same margins.
    for (int walk = 0; walk < walks; walk += 2) {
      const double step = spread * step_from(random);
      noises[walk].advance(step, low, high, per_time);
      noises[walk + 1].advance(-step, low, high, per_time);
    }
    before = now;
  };
  for (const Barrier& barrier : passed) advance_to(barrier.time, -barrier.distance, barrier.distance);
  advance_to(time, position, position);

  const auto margin_at = [&](int rank) {
    std::ranges::nth_element(noises, noises.begin() + rank, {}, &Noise::drift_to_end_higher);
    return (noises[rank].drift_to_end_higher() - position / time) * std::sqrt(time);
  };
  // A test that stops after a few cases is only roughly such a walk. Tails of 2.5% would cover only about 94%
  // of tests.
  constexpr int tail = walks / 60;
  return {.below = -margin_at(tail - 1), .above = margin_at(walks - tail)};
}

}  // namespace beamref
