// Reports made from a log. Each adds the log to `state`, which must have no case yet, and prints to standard
// output.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

void print_csv(LogReader& log, RunState& state);
void print_markdown(LogReader& log, RunState& state);
void print_junit(LogReader& log, RunState& state);
// For training: a line of JSON for each move that a bot made.
void print_move_rows(LogReader& log, RunState& state);

// Of the cases that the state has.
std::string summary_json(const RunState& state);

}  // namespace beamref
