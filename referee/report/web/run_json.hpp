// A run and its results, as the page shows them: RunData and ResultsData in page/data.js.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

// With its folder, the page offers commands, which work from any other.
std::string run_json(const RunState& state, bool with_folder = true);
std::string results_json(const RunState& state);

}  // namespace beamref
