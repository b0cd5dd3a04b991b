#include "formats/tournament/round_robin_schedule.hpp"

#include <algorithm>
#include <cmath>

namespace beamref {
namespace {

std::int64_t pairings_of(std::int64_t bots, bool gauntlet) {
  return gauntlet ? std::max<std::int64_t>(bots - 1, 0) : bots * (bots - 1) / 2;
}

// In the order 0-1, 0-2, 1-2, 0-3, ..., so that a bot that is added brings only later pairings.
BySide<int> bots_in(std::int64_t pairing, bool gauntlet) {
  if (gauntlet) return {0, static_cast<int>(pairing) + 1};
  const int second = static_cast<int>((1 + std::sqrt(1 + 8 * static_cast<double>(pairing))) / 2);
  return {static_cast<int>(pairing) - second * (second - 1) / 2, second};
}

}  // namespace

std::int64_t RoundRobinSchedule::sets() const {
  return pairings_of(sizes.back().bots, gauntlet) * sizes.back().rounds;
}

// Each growth brings the newcomers' pairings in the rounds so far, and then the new rounds.
ScheduledSet RoundRobinSchedule::set_at(std::int64_t index) const {
  RoundRobinSize before;
  auto size = sizes.begin();
  while (index >= pairings_of(size->bots, gauntlet) * size->rounds) before = *size++;
  if (begins_by_pairing && size == sizes.begin())
    return {bots_in(index / size->rounds, gauntlet), index % size->rounds};
  const std::int64_t pairings = pairings_of(size->bots, gauntlet);
  if (index >= pairings * before.rounds) return {bots_in(index % pairings, gauntlet), index / pairings};
  const std::int64_t old_pairings = pairings_of(before.bots, gauntlet);
  const std::int64_t new_pairings = pairings - old_pairings;
  index -= old_pairings * before.rounds;
  return {bots_in(old_pairings + index % new_pairings, gauntlet), index / new_pairings};
}

}  // namespace beamref
