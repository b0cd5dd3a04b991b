#pragma once

#include "entry/store/cache.hpp"

namespace beamref {

// The name without .zip, .tar, .tar.gz or .tgz. Empty for any other file.
std::string archive_stem(const fs::path& file);

// The folder of the cache that holds its contents. Refuses a path that leaves it, and too much.
fs::path unpack(Cache& cache, const fs::path& archive);

}  // namespace beamref
