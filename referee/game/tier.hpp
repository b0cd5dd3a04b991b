// The three sizes of board, and the 14-case set that is made of them.
#pragma once

#include <algorithm>
#include <string_view>

#include "game/board.hpp"

namespace beamref {

enum class Tier : std::uint8_t { small, medium, large };

inline constexpr std::array all_tiers{Tier::small, Tier::medium, Tier::large};
inline constexpr int cases_in_set = 14;
inline constexpr int points_in_set = 900;

struct TierRules {
  std::string_view name;
  int side;
  int beams;
  int targets;
  int cases_in_set;
  int points;
};

inline constexpr std::array<TierRules, 3> tier_rules{{
    {"small", 10, 3, 2, 10, 40},
    {"medium", 20, 10, 3, 3, 100},
    {"large", 30, 20, 5, 1, 200},
}};

constexpr const TierRules& rules_of(Tier tier) { return tier_rules[static_cast<int>(tier)]; }

inline constexpr std::array tier_names{tier_rules[0].name, tier_rules[1].name, tier_rules[2].name};

inline Tier tier_of(const Board& board) {
  const int longer_side = std::max(board.width(), board.height());
  if (longer_side <= rules_of(Tier::small).side) return Tier::small;
  return longer_side <= rules_of(Tier::medium).side ? Tier::medium : Tier::large;
}

// 4:3:2, the tiers' shares of a set's points.
inline constexpr std::array tiers_by_share{Tier::small, Tier::medium, Tier::large,  Tier::small, Tier::medium,
                                           Tier::small, Tier::large,  Tier::medium, Tier::small};

// `place` counts from 0 to 13.
constexpr Tier tier_in_set(int place) {
  for (const Tier tier : all_tiers) {
    place -= rules_of(tier).cases_in_set;
    if (place < 0) return tier;
  }
  return Tier::large;
}

}  // namespace beamref
