// A few rounds of one set each, between bots that have done alike so far.
#pragma once

#include "formats/tournament/tournament.hpp"

namespace beamref {

struct SwissSettings : TournamentSettings {
  static constexpr std::string_view kind = "swiss";
};

// Two more than it takes to leave one bot unbeaten: 9 for 100 bots.
int usual_swiss_rounds(int bots);

std::unique_ptr<Format> make_swiss(const Results& results);

}  // namespace beamref
