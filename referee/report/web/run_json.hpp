// A run and its results, as the page shows them: RunData and ResultsData in page/data.js.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

// A private page has the seed, and the folder for commands that work from any other.
std::string run_json(const RunState& state, bool is_private = true);
std::string results_json(const RunState& state);

}  // namespace beamref
