// The sentences that every report shares. They are raw text, which each format escapes in its own way.
#pragma once

#include "results/results.hpp"

namespace beamref {

// "suite: greedy against random, 14 cases"
std::string title_of(const Results& results);
// "2s a move (1s more for the first), 30s a game, ..."
std::string limits_of(const Settings& settings);

// Who won, or the verdict, or why there is neither.
std::string conclusion_of(const Results& results);
// What else a reader should know. For a regression test it starts with the Elo difference.
std::vector<std::string> remarks_on(const Results& results);

// "case 3, game 2, turn 8: timeout by old"
std::string fault_heading(const Results& results, const CaseRecord& record, int game, const Fault& fault);
// The attacker's turns, or which fault cut the game short.
std::string game_result(const CaseRecord& record, int game, bool lenient);

// NEW's losses, worst first, for a regression test.
std::vector<const CaseRecord*> worst_losses(const Results& results);
std::string replay_command(const fs::path& folder, std::int64_t number);

}  // namespace beamref
