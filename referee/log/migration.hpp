// Brings the cases of older logs up to date as they are read. The log itself stays as it is.
#pragma once

#include "log/run.hpp"

namespace beamref {

// Format 1 has neither a game's ending nor a case's reason.
void migrate_from_format_1(CaseRecord& record, const Settings& settings);

}  // namespace beamref
