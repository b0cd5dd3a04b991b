// report.html: one file that needs nothing else. Its sources are in the folder page/.
#pragma once

#include "formats/run_state.hpp"
#include "report/playback.hpp"

namespace beamref {

// Fails if one of the cases to embed cannot be replayed.
std::string run_page(const RunState& state);
std::string case_page(const Run& run, const fs::path& folder, const CaseRecord& record,
                      const CasePlayback& games);

// Into the run's folder. The log is the record and the page only a view of it, so a failure is just a
// warning.
void save_run_page(const RunState& state);

}  // namespace beamref
