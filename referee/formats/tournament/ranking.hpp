// Puts bots in order by one measure, and those that are level by the next.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace beamref {

struct Criterion {
  std::string_view name;
  // More is better. `level` are the bots that the earlier criteria have not parted from this one, and itself.
  std::function<std::int64_t(int bot, std::span<const int> level)> measure;
};

struct Placing {
  int bot = 0;
  int place = 1;               // bots that no criterion parts share one
  std::string_view tie_break;  // the last criterion, other than the first, that parted it from another bot
};

// Best first. Bots that share a place keep the order that they have in `bots`.
std::vector<Placing> rank(std::span<const int> bots, std::span<const Criterion> criteria);

}  // namespace beamref
