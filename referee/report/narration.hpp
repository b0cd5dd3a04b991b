// A game in words, for the page and the terminal alike. They are raw text, as in wording.hpp.
#pragma once

#include "report/playback.hpp"

namespace beamref {

// "up"
std::string_view name_of(Direction direction);
// "b0", "t4"
std::string robot_label(Role role, int robot);
// "0 r", as a bot writes it.
std::string reply_text(Move move);

// What a move did. The page fills these in too.
inline constexpr std::string_view goes_phrase = "{robot} goes {direction} to {x}, {y}.";
inline constexpr std::string_view destroys_phrase =
    "{robot} goes {direction} to {x}, {y} and destroys {victims}.";
inline constexpr std::string_view blocked_phrase =
    "{robot} is blocked going {direction}, and stays at {x}, {y}.";
inline constexpr std::string_view substitute_phrase = "The referee moves for it: ";
inline constexpr std::string_view not_asked_phrase = "Not asked. ";

// "greedy wins 40 points: 24 turns as attacker against 300."
std::string case_outcome(const Run& run, const CaseRecord& record, bool scored);
// "greedy destroyed the last Target on turn 24." The game must be over.
std::string ending_of(const Playback& game);

// "22 turns", or "about 30 turns (an estimate; proven 26 to 34)"
std::string outlook_text(const solver::Outlook& outlook);
// "Gave away 4 turns. Better was 1 u." The turn must have a mistake.
std::string mistake_text(const Playback& game, int turn);
// What the mistakes of each side came to. The game must have been analysed.
std::string analysis_summary(const Playback& game);

}  // namespace beamref
