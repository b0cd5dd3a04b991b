#pragma once

#include "support/files.hpp"

namespace beamref {

// Writes the run that one machine would have played, in `out` or a new folder, and returns that folder.
// Unless `allow_missing`, it writes nothing if a case that the result needs is in no shard.
fs::path merge_shards(const std::vector<fs::path>& shards, const fs::path& out, bool allow_missing);

}  // namespace beamref
