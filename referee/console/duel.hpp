// A person at the keyboard against a bot.
#pragma once

#include "play/seat.hpp"
#include "record/schedule.hpp"

namespace beamref {

// Against the seat's bot 0, until the person quits. Needs a terminal. Returns the text to leave on the
// screen.
std::string play_duel(Seat& seat, const std::string& bot_name, const CasePlan& plan, Role person,
                      int max_turns);

}  // namespace beamref
