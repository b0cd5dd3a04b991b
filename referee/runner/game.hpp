// Plays a case: two games from one start.
#pragma once

#include "formats/schedule.hpp"
#include "runner/bot_host.hpp"

namespace beamref {

// For each bot and game: the bytes of standard error and remarks that the record keeps.
inline constexpr std::size_t max_noted_bytes = 32 << 10;

CaseRecord play_case(BotHost& host, int job, const CasePlan& plan);

}  // namespace beamref
