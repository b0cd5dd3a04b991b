// How a project is built and run: as its bot.ini says, or else as its files show.
#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

// Paths are relative to the draft's home. `helpers` are sources that may have to be compiled along with it.
Recipe recipe_for_file(const Draft& draft, const fs::path& file, const std::vector<fs::path>& helpers);

// For a draft that has all the files of its folder. It may move the draft's home to a folder inside.
Recipe recipe_for_folder(Draft& draft);

// `candidates` are the programs that it could be, and `build` makes them.
[[noreturn]] void reject_as_unclear(const std::string& name, const std::vector<std::string>& candidates,
                                    const std::string& build, const std::string& example_run);

}  // namespace beamref
