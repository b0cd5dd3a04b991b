// A static site with every game of a run, fit to show to anyone.
#pragma once

#include "log/log_reader.hpp"

namespace beamref {

// Replaces an earlier site in `folder`, and leaves other files there alone. Returns the number of cases.
std::int64_t write_site(LogReader& log, const fs::path& folder, bool with_output);

}  // namespace beamref
