// Every bot against every other, or in a gauntlet the first against the rest: a set for each pairing and
// round.
#pragma once

#include "formats/format.hpp"

namespace beamref {

// How large a round robin was at some time. Its cases keep their numbers when it grows.
struct RoundRobinSize {
  int bots = 0;
  int rounds = 0;

  void map_fields(FieldMap& fields) {
    fields.whole("bots", bots, 2, max_entrants);
    fields.whole("rounds", rounds, 1, max_cases);
  }
};

struct RoundRobinSettings {
  static constexpr std::string_view command = "tournament";
  static constexpr std::string_view kind = command;

  int rounds = 1;
  bool gauntlet = false;
  // False for the runs of format 1, which play all of one pairing's rounds before the next pairing.
  bool round_by_round = true;
  std::vector<RoundRobinSize> earlier_sizes;

  void map_fields(FieldMap& fields) {
    fields.whole("rounds", rounds, 1, max_cases);
    fields.flag("gauntlet", gauntlet);
    round_by_round = fields.has("earlier_sizes", round_by_round);
    if (round_by_round) fields.objects("earlier_sizes", earlier_sizes, &RoundRobinSize::map_fields);
  }
};

std::unique_ptr<Format> make_round_robin(const Results& results);

// `entrants` begins with the run's own. Fails if the run is not a round robin.
void add_to_round_robin(Run& run, std::vector<Entrant> entrants);

}  // namespace beamref
