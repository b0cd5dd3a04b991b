// Plays a case: two games from one start.
#pragma once

#include "play/venue.hpp"
#include "record/schedule.hpp"

namespace beamref {

// For each bot and game: the bytes of standard error and remarks that the record keeps.
inline constexpr std::size_t max_noted_bytes = 32 << 10;

CaseRecord play_case(Venue& venue, int job, const CasePlan& plan);

}  // namespace beamref
