#include "stats/elo_interval.hpp"

#include <algorithm>
#include <cmath>

namespace beamref {
namespace {

// How many Elo differences of the two bots' size lie between one of them and its opponent.
double steps_to_opponent(EloScale scale) { return scale == EloScale::paired ? 0.5 : 1; }

double elo_at(double score, EloScale scale) {
  return 400 * std::log10(score / (1 - score)) / steps_to_opponent(scale);
}

Stratum pooled(std::span<const Stratum> strata) {
  Stratum all;
  for (const Stratum& stratum : strata) {
    for (int grade = 0; grade < grades; ++grade) all.counts[grade] += stratum.counts[grade];
  }
  return all;
}

// The Elo that the samples are `errors` standard errors above, or the widest that so few samples can mean.
double elo_below(std::span<const Stratum> strata, EloScale scale, double errors) {
  double low = elo_at(0.025 / (pooled(strata).samples() + 1), scale);
  double high = -low;
  while (high - low > 1e-4) {
    const double middle = (low + high) / 2;
    (standard_errors_above(strata, score_at(middle, scale)) > errors ? low : high) = middle;
  }
  return (low + high) / 2;
}

}  // namespace

double score_at(double elo, EloScale scale) { return expected_score(elo * steps_to_opponent(scale)); }

double elo_estimate(std::span<const Stratum> strata, EloScale scale) {
  const Stratum all = pooled(strata);
  const auto samples = static_cast<double>(all.samples());
  // Half a win and half a loss keep a one-sided score finite.
  const bool is_one_sided = all.counts[0] + all.counts[1] == 0 || all.counts[3] + all.counts[4] == 0;
  const double mean = weighted_mean(strata);
  return elo_at(is_one_sided ? (mean * samples + 0.5) / (samples + 1) : mean, scale);
}

Elo elo_interval(std::span<const Stratum> strata, EloScale scale, Margins margins) {
  const double value = elo_estimate(strata, scale);
  return {value, std::min(value, elo_below(strata, scale, margins.below)),
          std::max(value, elo_below(strata, scale, -margins.above))};
}

}  // namespace beamref
