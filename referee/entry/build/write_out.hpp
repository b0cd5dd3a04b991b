#pragma once

#include "entry/project.hpp"

namespace beamref {

// Writes the project's files into an empty folder, ready to be built or run.
void write_out(const Cache& cache, const Project& project, const fs::path& folder);

}  // namespace beamref
