// The referee's environment, and those of the programs that it starts.
#pragma once

#include <optional>

#include "support/files.hpp"

namespace beamref {

bool is_executable_file(const fs::path& path);
// Absolute. Nothing for a name with a slash.
std::optional<fs::path> find_on_path(std::string_view name);

// Empty if it is not set.
std::string variable_value(const char* name);

// NAME=VALUE for each variable. Of two settings of one name the later wins, and NAME alone takes it out.
std::vector<std::string> environment_with(const std::vector<std::string>& settings, bool inherit);

}  // namespace beamref
