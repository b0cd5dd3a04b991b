// The JSON that the page draws. page/data.js describes its shape.
#pragma once

#include "formats/run_state.hpp"
#include "report/playback.hpp"

namespace beamref {

// The results, with as many of the telling cases as fit.
std::string run_page_data(const RunState& state);

// One case alone, with all that its bots wrote.
std::string case_page_data(const Run& run, const fs::path& folder, const CaseRecord& record,
                           const CasePlayback& games);

}  // namespace beamref
