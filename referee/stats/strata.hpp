// The likelihood of a weighted mean score, from samples that were taken in any proportion.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace beamref {

// A sample scores 0, 1/4, 1/2, 3/4 or 1. A case uses three of these grades, and a difference of two cases
// all.
inline constexpr int grades = 5;
inline constexpr int worst_grade = 0;
inline constexpr int even_grade = grades / 2;
inline constexpr int best_grade = grades - 1;

// Samples of one kind, such as the cases of a tier.
struct Stratum {
  double weight = 1;  // the weights of all strata add up to 1
  std::array<std::int64_t, grades> counts{};

  std::int64_t samples() const;
  // These two need a sample.
  double mean() const;
  double variance() const;
};

// A stratum with no sample yet is taken to go as the others did. 1/2 if all are empty.
double weighted_mean(std::span<const Stratum> strata);

// By how many standard errors the samples put the weighted mean above `mean`, which is between 0 and 1. It is
// the signed root of twice the log-likelihood ratio, against the likeliest chances that have that mean, so it
// holds for few samples and one-sided ones too. A stratum with no sample may be anything.
double standard_errors_above(std::span<const Stratum> strata, double mean);

}  // namespace beamref
