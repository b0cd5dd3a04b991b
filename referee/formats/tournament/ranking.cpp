#include "formats/tournament/ranking.hpp"

#include <algorithm>
#include <utility>

namespace beamref {
namespace {

void split(std::span<Placing> group, const Criterion& criterion, bool is_tie_break) {
  std::vector<int> level;
  for (const Placing& placing : group) level.push_back(placing.bot);
  std::vector<std::pair<std::int64_t, Placing>> measured;
  for (const Placing& placing : group) measured.emplace_back(criterion.measure(placing.bot, level), placing);
  std::ranges::stable_sort(measured, std::greater(), [](const auto& entry) { return entry.first; });
  if (measured.front().first == measured.back().first) return;
  const int first_place = group.front().place;
  for (int at = 0; at < std::ssize(group); ++at) {
    const bool is_level = at > 0 && measured[at].first == measured[at - 1].first;
    group[at] = {measured[at].second.bot, is_level ? group[at - 1].place : first_place + at,
                 is_tie_break ? criterion.name : ""};
  }
}

}  // namespace

std::vector<Placing> rank(std::span<const int> bots, std::span<const Criterion> criteria) {
  std::vector<Placing> placings;
  placings.reserve(bots.size());
  for (const int bot : bots) placings.push_back({bot});
  for (const Criterion& criterion : criteria) {
    for (auto begin = placings.begin(); begin != placings.end();) {
      const auto end = std::ranges::upper_bound(begin, placings.end(), begin->place, {}, &Placing::place);
      if (end - begin > 1) split({begin, end}, criterion, &criterion != criteria.data());
      begin = end;
    }
  }
  return placings;
}

}  // namespace beamref
