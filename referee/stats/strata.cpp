#include "stats/strata.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace beamref {
namespace {

constexpr double tolerance = 1e-10;
constexpr int most_steps = 200;

constexpr double score_of_grade(int grade) { return static_cast<double>(grade) / best_grade; }

// The chances that maximise a stratum's log-likelihood less `pull` times its mean. By Lagrange, a grade's
// chance is count / (level + pull * score), at the level where they add up to 1. That level cannot be
// negative: what is left at 0 goes to the worst grade, though it was never seen.
class PulledDown {
 public:
  PulledDown(const Stratum& stratum, double pull) : stratum_(stratum), pull_(pull) {
    const auto samples = static_cast<double>(stratum.samples());
    if (samples == 0) return;
    // Newton's method on 1 / total, which is concave, rises to the root from these lower bounds.
    level_ = std::max(static_cast<double>(stratum.counts[worst_grade]), samples - pull * stratum.mean());
    for (int step = 0; step < most_steps; ++step) {
      const Sums sums = sum();
      const bool is_pinned = level_ == 0 && sums.total <= 1;
      mean = sums.mean;
      slope = (is_pinned ? 0 : sums.moments[1] * sums.moments[1] / sums.moments[0]) - sums.moments[2];
      if (sums.total < 1 + tolerance) break;
      level_ += sums.total * (sums.total - 1) / sums.moments[0];
    }
  }

  double log_likelihood_lost() const {
    double lost = 0;
    for (int grade = 0; grade < grades; ++grade) {
      if (stratum_.counts[grade] > 0)
        lost += stratum_.counts[grade] * std::log(divisor(grade) / stratum_.samples());
    }
    return lost;
  }

  double mean = 0;
  double slope = 0;  // of the mean, as the pull grows

 private:
  struct Sums {
    double total = 0;
    double mean = 0;
    std::array<double, 3> moments{};  // of the score, weighted by how fast each chance falls with the level
  };

  double divisor(int grade) const { return level_ + pull_ * score_of_grade(grade); }

  Sums sum() const {
    Sums sums;
    for (int grade = 0; grade < grades; ++grade) {
      if (stratum_.counts[grade] == 0) continue;
      const double score = score_of_grade(grade);
      const double share = 1 / divisor(grade);
      const double chance = stratum_.counts[grade] * share;
      sums.total += chance;
      sums.mean += chance * score;
      sums.moments[0] += chance * share;
      sums.moments[1] += chance * share * score;
      sums.moments[2] += chance * share * score * score;
    }
    return sums;
  }

  const Stratum& stratum_;
  double pull_;
  double level_ = 0;
};

// The least log-likelihood that must be given up for a weighted mean of at most `target`. One force pulls on
// all strata, each by its weight, and is found by Newton's method within a bracket.
double cost_of_mean_at_most(std::span<const Stratum> strata, double target) {
  double excess = -target;
  double spread = 0;
  for (const Stratum& stratum : strata) {
    if (stratum.samples() == 0) continue;
    excess += stratum.weight * stratum.mean();
    spread += stratum.weight * stratum.weight * (stratum.variance() + 0.01) / stratum.samples();
  }
  if (excess <= 0) return 0;

  double force = excess / spread;
  double too_weak = 0;
  double too_strong = HUGE_VAL;
  for (int step = 0; step < most_steps; ++step) {
    double slope = 0;
    excess = -target;
    for (const Stratum& stratum : strata) {
      const PulledDown pulled(stratum, force * stratum.weight);
      excess += stratum.weight * pulled.mean;
      slope += stratum.weight * stratum.weight * pulled.slope;
    }
    if (std::abs(excess) < 1e-6) break;
    (excess > 0 ? too_weak : too_strong) = force;
    const double next = force - excess / std::min(slope, -tolerance);
    const double limit = std::min(too_strong, 4 * force);
    force = next > too_weak && next < limit ? next : (too_weak + limit) / 2;
  }
  // The last term makes up for what is left of the excess, so that the error is of its square.
  double cost = force * excess;
  for (const Stratum& stratum : strata)
    cost += PulledDown(stratum, force * stratum.weight).log_likelihood_lost();
  return std::max(cost, 0.0);
}

}  // namespace

std::int64_t Stratum::samples() const {
  return std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
}

double Stratum::mean() const {
  double total = 0;
  for (int grade = 0; grade < grades; ++grade) total += counts[grade] * score_of_grade(grade);
  return total / samples();
}

double Stratum::variance() const {
  double squares = 0;
  for (int grade = 0; grade < grades; ++grade)
    squares += counts[grade] * score_of_grade(grade) * score_of_grade(grade);
  return squares / samples() - mean() * mean();
}

double weighted_mean(std::span<const Stratum> strata) {
  double lead = 0;
  double weight = 0;
  for (const Stratum& stratum : strata) {
    if (stratum.samples() == 0) continue;
    lead += stratum.weight * (stratum.mean() - 0.5);
    weight += stratum.weight;
  }
  return weight > 0 ? 0.5 + lead / weight : 0.5;
}

double standard_errors_above(std::span<const Stratum> strata, double mean) {
  if (const double cost = cost_of_mean_at_most(strata, mean); cost > 0) return std::sqrt(2 * cost);
  std::vector<Stratum> mirrored(strata.begin(), strata.end());
  for (Stratum& stratum : mirrored) std::ranges::reverse(stratum.counts);
  return -std::sqrt(2 * cost_of_mean_at_most(mirrored, 1 - mean));
}

}  // namespace beamref
