// The JSON that the page draws. page/data.js describes its shape.
#pragma once

#include "report/playback.hpp"
#include "results/results.hpp"

namespace beamref {

// The results, with as many of the telling cases as fit.
std::string run_page_data(const Results& results, const fs::path& folder);

// One case alone, with all that its bots wrote.
std::string case_page_data(const Run& run, const fs::path& folder, const CaseRecord& record,
                           const CasePlayback& games);

}  // namespace beamref
