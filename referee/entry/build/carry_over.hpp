// Every build starts from fresh sources in a new folder. What makes it quick after an edit is the object
// files that it is given from an earlier build. Makefiles often leave out dependencies, so which of those are
// still good is decided here, and in doubt none is.
#pragma once

#include "entry/project.hpp"

namespace beamref {

// `lineage` is the same for builds of one folder with one command and toolchain.
void carry_over(Cache& cache, const std::string& lineage, const Project& project, const fs::path& folder);

// Offers a finished build to later ones.
void note_build(const Cache& cache, const std::string& lineage, const Project& project,
                const std::string& key, const fs::path& folder);

}  // namespace beamref
