// Bradley-Terry ratings. All pairings share their maps, so the map, not the case, is the unit of chance.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "stats/score.hpp"

namespace beamref {

struct RatedCase {
  std::uint16_t first = 0;
  std::uint16_t second = 0;
  std::uint8_t half_wins = 1;  // of `first`: 0, 1 or 2
};

// Every case that was played on one map.
struct RatedMap {
  double weight = 1;  // 1 for the lightest kind. Maps of one weight are taken to be drawn alike.
  std::vector<RatedCase> cases;
};

struct RatingOptions {
  std::optional<int> anchor;       // is rated 0, if it has a rating. Otherwise the mean is.
  bool paired_by_results = false;  // as in a Swiss
};

// By bot, and finite for any results. The cases of a bot that does not `count` are left out, and a bot
// without cases has no rating.
std::vector<std::optional<Elo>> rate(std::span<const RatedMap> maps, const std::vector<bool>& counts,
                                     const RatingOptions& options = {});

}  // namespace beamref
