// Walks a folder that someone else has filled. It holds no path and two descriptors, so any depth will do,
// and it follows no link.
#pragma once

#include <sys/stat.h>

#include <functional>

#include "support/files.hpp"

namespace beamref {

// Goes on while `visit` returns true. Returns false if folders were moved under it, so that it missed some.
bool visit_contents(const fs::path& folder, const std::function<bool(const struct stat&)>& visit);

// These remove what they can. Nothing else may be changing the folder.
void remove_contents(const fs::path& folder);
void remove_folder(const fs::path& folder);

}  // namespace beamref
