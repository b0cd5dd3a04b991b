#pragma once

#include "entry/gather/draft.hpp"

namespace beamref {

// Takes the files that the words of a command line name, each at the place where the word, as it was typed,
// leads from the bot's home. Only a word that names a file by its full path is changed, to lead to the frozen
// copy.
void take_files_on_command_line(Draft& draft, std::vector<std::string>& words, const fs::path& directory);

}  // namespace beamref
