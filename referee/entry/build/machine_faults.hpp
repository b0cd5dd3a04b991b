#pragma once

#include "support/files.hpp"

namespace beamref {

// For a tool that has failed while it wrote in `folder`. Throws an Error if lack of room may be why, so that
// no entry forfeits for it. An entry can make its build say anything, so the complaint alone never decides.
void rule_out_full_folder(std::string_view complaint, const fs::path& folder);

}  // namespace beamref
