// A person at the keyboard against a bot.
#pragma once

#include "formats/case_plan.hpp"
#include "runner/seat.hpp"

namespace beamref {

// Against the seat's bot 0, until the person quits. Needs a terminal. Returns the text to leave on the
// screen.
std::string play_against_bot(Seat& seat, const std::string& bot_name, const CasePlan& plan, Role person,
                             int max_turns);

}  // namespace beamref
