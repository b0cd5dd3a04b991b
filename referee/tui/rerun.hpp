// The input that one side of a recorded game received: to print, or to give to a bot again.
#pragma once

#include "report/playback.hpp"
#include "runner/seat.hpp"
#include "tui/scene.hpp"

namespace beamref {

struct RecordedInput {
  const Playback& game;
  Role role;
  std::uint32_t seed;
  std::vector<int> turns;  // on which the bot was sent a state
};

RecordedInput recorded_input(const CaseRecord& record, const Playback& game, Role role, int last_turn);

// Exactly as they were sent.
std::string bytes_of(const RecordedInput& input);

// Runs the seat's bot 0, called `name`, on the input until it does other than the record has. Says what came
// of that, with the board where the two part.
std::string rerun(Seat& seat, const std::string& name, const Values& values, const RecordedInput& input,
                  bool lenient, const Style& style);

}  // namespace beamref
