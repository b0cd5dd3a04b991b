// Maps from the user's files, and the shipped ones.
#pragma once

#include "game/state_reader.hpp"
#include "support/files.hpp"

namespace beamref {

// These fail with the file, the line where there is one, and the cause.
Board load_map(const fs::path& file);
State load_state(const fs::path& file);

// As a run records them. A folder's maps are in order of name, with 2 before 10.
std::vector<std::string> maps_in(const fs::path& folder);
std::vector<std::string> shipped_maps();

}  // namespace beamref
