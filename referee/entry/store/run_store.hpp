// RUN/frozen holds the objects of a run's bots, so that the folder can be resumed on any machine.
#pragma once

#include "entry/store/snapshot.hpp"

namespace beamref {

// By a hard link where one can be made, so that equal files are stored once.
void keep_object(const fs::path& object, const fs::path& run_folder);

// For a run that is merged from `shard_folder` and others.
void keep_objects_of(const fs::path& shard_folder, const fs::path& run_folder);

// These bring what the cache lacks into it, and check it. They return false if the run's folder lacks it too.
bool fetch_text(Cache& cache, const std::string& digest, const fs::path& run_folder);
bool fetch_files(Cache& cache, const Snapshot& snapshot, const fs::path& run_folder);

}  // namespace beamref
