// A recorded game as text that scrolls, for a pipe.
#pragma once

#include "report/playback.hpp"
#include "support/output.hpp"

namespace beamref {

// The start, a row for each turn, and the end.
std::string game_transcript(const Playback& game, const Style& style);
// The board after one turn, with all that is known of that turn.
std::string turn_transcript(const Playback& game, int turn, const Style& style);

}  // namespace beamref
