// One case, as the page draws it: CaseData in page/data.js.
#pragma once

#include "report/playback.hpp"
#include "report/web/text_limit.hpp"

namespace beamref {

// One line. A case that was not `scored` is one that its run left out.
std::string case_json(const Run& run, const CaseRecord& record, const CasePlayback& games, bool scored,
                      TextLimit limit = {});

}  // namespace beamref
