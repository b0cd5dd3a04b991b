// --save, for the commands that find positions worth keeping.
#pragma once

#include "cli/arguments.hpp"
#include "exam/positions.hpp"

namespace beamref {

extern const Option<std::string> save_option;

// Before the slow work: fails if the file cannot be written, or holds anything but positions.
void require_file_to_save_in(const Arguments& arguments);
void save_if_asked(const Arguments& arguments, const std::vector<Position>& positions);

}  // namespace beamref
