// What a build has made.
#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

// The regular files that are not the snapshot's, relative to `folder` and in order. No link is followed.
std::vector<fs::path> products_in(const fs::path& folder, const Snapshot& snapshot);

// The words that run the one program among them, for a recipe that does not say.
std::vector<std::string> command_for_product(const fs::path& folder, const Project& project,
                                             const Recipe& recipe, const std::string& name);

}  // namespace beamref
