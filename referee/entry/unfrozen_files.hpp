// What a project uses where it is: installed packages, and files that it names by their full paths.
#pragma once

#include "entry/project.hpp"

namespace beamref {

// For a project that was frozen earlier. Fails if they are gone or have changed. Packages may have moved
// along with the run, to the current folder.
void find_unfrozen_files(Project& project, const std::string& name);

// The paths whose stamps change if they do, each with its stamp.
std::vector<std::pair<fs::path, std::string>> stamp_unfrozen_files(const Project& project);

}  // namespace beamref
