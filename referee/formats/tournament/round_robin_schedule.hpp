// The order of a round robin's sets. It goes round by round, and a set keeps its number when bots or rounds
// are added.
#pragma once

#include <vector>

#include "log/field_map.hpp"
#include "log/run.hpp"

namespace beamref {

struct RoundRobinSize {
  int bots = 0;
  int rounds = 0;

  void map_fields(FieldMap& fields) {
    fields.whole("bots", bots, 0, max_entrants);
    fields.whole("rounds", rounds, 1, max_cases);
  }
};

struct ScheduledSet {
  BySide<int> bots{};
  std::int64_t round = 0;
};

struct RoundRobinSchedule {
  std::vector<RoundRobinSize> sizes;  // each that the run has had, and last the present one
  bool gauntlet = false;
  // In a run of log format 1, the sets of the first size go pairing by pairing.
  bool begins_by_pairing = false;

  std::int64_t sets() const;
  // From 0.
  ScheduledSet set_at(std::int64_t index) const;
};

}  // namespace beamref
