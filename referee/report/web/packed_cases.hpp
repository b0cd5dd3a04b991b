// The games that a run's page has room for.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

struct PackedCases {
  std::vector<CaseOutline> held;
  std::string text;
};

// Fails if one of the cases cannot be replayed.
PackedCases pack_cases(const RunState& state, LogReader& log, std::size_t room);

}  // namespace beamref
