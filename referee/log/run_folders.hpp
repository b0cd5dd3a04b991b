// Finds the runs that were made in a folder.
#pragma once

#include "support/files.hpp"

namespace beamref {

inline constexpr const char* default_runs_folder = "beamref-runs";

struct FoundRun {
  fs::path folder;
  fs::file_time_type changed;  // when its log last did
};

// In the folders of `place`, and in theirs, such as beamref-runs. The last to have been played first.
std::vector<FoundRun> runs_in(const fs::path& place);

// The word `last` stands for the newest run here, unless a run has that name.
fs::path run_named(const fs::path& typed);

}  // namespace beamref
