#pragma once

#include "entry/project.hpp"
#include "entry/tripwires.hpp"
#include "process/program.hpp"

namespace beamref {

// The view of a project that is built in `folder`. `program` is what its command starts with. The file at the
// place `varied_file`, if any, gets an entry of its own however large the project is.
ViewPlan plan_view(const Project& project, const fs::path& folder, const std::string& program,
                   const Tripwires& tripwires, const fs::path& workspace, const std::string& varied_file);

// Where a place of the project is in its view.
std::string path_in_view(const Project& project, const std::string& place);

}  // namespace beamref
