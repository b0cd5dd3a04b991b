// Steps through a case on the whole screen, with the page's keys.
#pragma once

#include "report/playback.hpp"

namespace beamref {

// Opens at this game, from 0, and this turn. Needs a terminal.
void view_case(const CasePlayback& games, const std::string& outcome, int game, int turn);

}  // namespace beamref
