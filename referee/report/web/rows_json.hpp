// The table of cases: RowsData in page/data.js.
#pragma once

#include <span>

#include "results/case_samples.hpp"

namespace beamref {

// The outlines are in order of number, and follow that of case `after`.
std::string rows_json(std::span<const CaseOutline> outlines, std::int64_t after = 0);

// The first cases of the run and `others`, with counts of the rest.
std::string rows_json(const CaseSamples& samples, std::span<const CaseOutline> others);

}  // namespace beamref
