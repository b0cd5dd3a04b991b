// One move asked of a bot, outside a recorded run.
#pragma once

#include "runner/seat.hpp"

namespace beamref {

struct Consultation {
  Move move;  // after a fault, the one that --lenient would play
  Duration think{};
  TurnNote note;  // with the whole reply, remark or not
  std::optional<Fault> fault;
};

// `board` is the position before `turn`, in a game that began at `start`.
Consultation consult(Seat& seat, const Board& board, const Board& start, int turn);

// Closes the bot's input, and waits for it to leave.
void send_away(Seat& seat);

}  // namespace beamref
