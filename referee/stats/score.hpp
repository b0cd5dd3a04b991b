#pragma once

#include <cmath>
#include <cstdint>

namespace beamref {

// One bot's cases.
struct Score {
  std::int64_t losses = 0;
  std::int64_t draws = 0;
  std::int64_t wins = 0;

  std::int64_t cases() const { return losses + draws + wins; }
  Score mirrored() const { return {wins, draws, losses}; }
  Score& operator+=(const Score& more) {
    return *this = {losses + more.losses, draws + more.draws, wins + more.wins};
  }
};

// With its 95% interval.
struct Elo {
  double value = 0;
  double low = 0;
  double high = 0;
};

inline constexpr double z_for_95_percent = 1.959964;

// The logistic curve, in which a draw counts a half.
inline double expected_score(double elo) { return 1 / (1 + std::pow(10.0, -elo / 400)); }

}  // namespace beamref
