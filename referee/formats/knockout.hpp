// The loser of each tie is out. Bots are seeded in the run's order, and `rounds` is the sets in a tie.
#pragma once

#include "formats/tournament/tournament.hpp"

namespace beamref {

struct KnockoutSettings : TournamentSettings {
  static constexpr std::string_view kind = "knockout";
};

std::unique_ptr<Format> make_knockout(const Results& results);

}  // namespace beamref
