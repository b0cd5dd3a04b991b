// What a bot may use.
#pragma once

#include "support/quantities.hpp"

namespace beamref {

struct Limits {
  Duration move_time = std::chrono::seconds(2);
  Duration game_time = std::chrono::seconds(30);
  Duration startup_time = std::chrono::seconds(1);
  std::uint64_t memory = 512 << 20;

  friend bool operator==(const Limits&, const Limits&) = default;
};

// Beyond reach, yet small enough to add and multiply.
inline constexpr Limits no_limits{std::chrono::days(100), std::chrono::days(100), std::chrono::days(100),
                                  1ULL << 60};

// For a bot that is given odds.
struct OwnLimits {
  std::string bot;
  Limits limits;
};

}  // namespace beamref
