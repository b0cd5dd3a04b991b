// The Elo difference that samples show, and its 95% interval.
#pragma once

#include "stats/score.hpp"
#include "stats/strata.hpp"

namespace beamref {

enum class EloScale : std::uint8_t {
  head_to_head,  // a sample is a case between the two bots
  // A sample is 1/2, plus half the difference of their scores against a third bot. That bot is taken to be
  // midway between them, which gives the least Elo difference that could explain the scores.
  paired,
};

// In standard errors. The defaults are for a number of samples that was fixed in advance.
struct Margins {
  double below = z_for_95_percent;
  double above = z_for_95_percent;
};

// The mean sample of a bot that is `elo` ahead.
double score_at(double elo, EloScale scale);

// These are finite, even for a bot that won every case.
double elo_estimate(std::span<const Stratum> strata, EloScale scale = EloScale::head_to_head);
Elo elo_interval(std::span<const Stratum> strata, EloScale scale = EloScale::head_to_head,
                 Margins margins = {});

inline Stratum stratum_of(const Score& score, double weight = 1) {
  return {weight, {score.losses, 0, score.draws, 0, score.wins}};
}

// Of the bot that has `score`, over its opponent, in a fixed number of cases that count alike.
inline Elo elo_difference(const Score& score) { return elo_interval(std::array{stratum_of(score)}); }

}  // namespace beamref
