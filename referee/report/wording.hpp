// The sentences that every report shares. They are raw text, which each report escapes in its own way.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

// "suite: greedy against random, 14 cases"
std::string title_of(const RunState& state);
// "2s a move (1s more for the first), 30s a game, ..."
std::string limits_of(const Settings& settings, bool with_seed = true);

// What a reader should know beside the conclusion.
std::vector<std::string> remarks_on(const RunState& state);
// None for a broken set-up.
std::vector<Table> summary_tables(const RunState& state, bool with_details = false);

// "case 3, game 2, turn 8: timeout by old", with a count of the game's later faults like it.
std::string fault_heading(const Results& results, const CaseRecord& record, int game, const Fault& fault);

}  // namespace beamref
