// From a built project and its command to a program that a keeper can launch.
#pragma once

#include "entry/build/builder.hpp"
#include "entry/tripwires.hpp"
#include "log/limits.hpp"

namespace beamref {

// What every bot is told, as NAME=VALUE.
std::vector<std::string> limit_variables(const Limits& limits);

// It has a view, and no directory yet. `varied_file` is as for plan_view. `home` takes the place of
// home_mark.
Program program_for(const Build& build, const std::string& command, const fs::path& home,
                    const Limits& limits, const Tripwires& tripwires, RuntimeFinder& finder,
                    const std::string& varied_file = "");

}  // namespace beamref
