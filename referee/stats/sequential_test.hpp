// The generalised sequential probability ratio test, with one case as one sample.
#pragma once

#include "stats/score.hpp"

namespace beamref {

// ln 19, for both error rates at 5%.
inline constexpr double llr_bound = 2.9444389791664403;

class SequentialTest {
 public:
  SequentialTest(double elo_low, double elo_high)
      : score_low_(expected_score(elo_low)), score_high_(expected_score(elo_high)) {}

  // The log of how much likelier `score` is at the high bound than at the low one. The test passes at
  // llr_bound and fails at its negative.
  double llr(const Score& score) const;

 private:
  double score_low_;
  double score_high_;
};

// Of the bot that has `score`, over its opponent. Finite even if it won every case.
Elo elo_difference(const Score& score);

}  // namespace beamref
