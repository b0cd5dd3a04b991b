// A turn of a game, as the terminal tells it. Turn 0 is the start.
#pragma once

#include "report/playback.hpp"
#include "runner/seat.hpp"
#include "tui/scene.hpp"

namespace beamref {

// "Game 1: new attacks, old defends"
std::string game_title(const Playback& game);
MarkedBoard board_on_turn(const Playback& game, int turn);

// The line that the bot wrote, with its remark. Empty if it wrote none.
std::string reply_on_turn(const Playback& game, int turn);
// "b0 goes right to 9, 6 and destroys t4." Empty for a turn without a move.
std::string slide_on_turn(const Playback& game, int turn);
// What only some turns have: a mistake, faults and standard error.
Story asides_on_turn(const Playback& game, int turn);

// All of those, with the think time, the room, the outlook, and the ending if this turn is the last.
Story story_of_turn(const Playback& game, int turn);

// Each line of `errors`, marked as standard error.
void add_errors(std::string_view errors, Story& story);

// With the whole line, remark or not, and what the bot has written to standard error.
TurnNote note_of(const Reply& reply, Seat& seat, int turn);

}  // namespace beamref
