#include "stats/sequential_test.hpp"

#include <algorithm>

namespace beamref {
namespace {

double weighted_log(std::int64_t count, double chance) {
  return count == 0 ? 0 : static_cast<double>(count) * std::log(std::max(chance, 1e-300));
}

// The multinomial's greatest log-likelihood among the chances whose mean score is `mean`. Those have one free
// number, the chance of a draw, and setting the derivative to zero gives a quadratic in it.
double best_log_likelihood(const Score& score, double mean) {
  const double a = 2 * mean;
  const double b = 2 - a;
  const double linear = 2 * score.draws + b * score.wins + a * score.losses;
  const double constant = a * b * score.draws;
  const double root = std::sqrt(std::max(0.0, linear * linear - 4 * constant * score.cases()));
  const double draw = 2 * constant / (linear + root);
  return weighted_log(score.wins, (a - draw) / 2) + weighted_log(score.draws, draw) +
         weighted_log(score.losses, (b - draw) / 2);
}

}  // namespace

double SequentialTest::llr(const Score& score) const {
  if (score.cases() == 0) return 0;
  return best_log_likelihood(score, score_high_) - best_log_likelihood(score, score_low_);
}

Elo elo_difference(const Score& score) {
  // Half a win and half a loss keep a one-sided score finite and give it some spread.
  const double prior = score.wins == 0 || score.losses == 0 ? 0.5 : 0;
  const double cases = score.cases() + 2 * prior;
  const double mean = (score.wins + prior + 0.5 * score.draws) / cases;
  const double variance = mean * (1 - mean) - 0.25 * score.draws / cases;
  const double margin = z_for_95_percent * std::sqrt(variance / cases);
  const auto elo_of = [least = 0.025 / cases](double share) {
    share = std::clamp(share, least, 1 - least);
    return 400 * std::log10(share / (1 - share));
  };
  return {elo_of(mean), elo_of(mean - margin), elo_of(mean + margin)};
}

}  // namespace beamref
