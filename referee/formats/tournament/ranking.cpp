#include "formats/tournament/ranking.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace beamref {
namespace {

void split(std::span<Placing> group, const Criterion& criterion, bool is_tie_break) {
  std::vector<int> level;
  for (const Placing& placing : group) level.push_back(placing.bot);
  // Among equal measures it keeps the order of arrival.
  std::multimap<std::int64_t, int, std::greater<>> measured;
  for (const int bot : level) measured.emplace(criterion.measure(bot, level), bot);
  if (measured.begin()->first == measured.rbegin()->first) return;
  const int first_place = group.front().place;
  std::optional<std::int64_t> previous;
  int at = 0;
  for (const auto& [measure, bot] : measured) {
    const int place = measure == previous ? group[at - 1].place : first_place + at;
    group[at++] = {bot, place, is_tie_break ? criterion.name : ""};
    previous = measure;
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
