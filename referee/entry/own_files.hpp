// Which files make up a bot. They are what its fingerprint covers, and what it may read in the sandbox.
#pragma once

#include <set>

#include "support/files.hpp"

namespace beamref {

// The first `most` bytes, or nothing if the file cannot be read.
std::string file_start(const fs::path& file, std::size_t most);

// The words after #!, or none.
std::vector<std::string> shebang_of(const fs::path& file);

// Whether a file on a bot's command line is part of the bot, as opposed to a log that it writes.
bool is_code_or_model(const fs::path& file);

// `main`, then the local files that it imports, directly or not. The search goes by the words of import
// lines, so it may find too many, and it misses a name that the program computes. `entries` are the main
// files of all the run's bots.
std::vector<fs::path> with_imports(const fs::path& main, const std::set<fs::path>& entries);

// The programs in its own folder that a shell script names. None for any other file.
std::set<fs::path> programs_run_by(const fs::path& script);

}  // namespace beamref
