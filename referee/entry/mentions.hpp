// The words of a file that could be names of other files.
#pragma once

#include <map>

#include "entry/languages.hpp"

namespace beamref {

struct Mention {
  bool is_quoted = false;    // it ends a string, as in "weights.txt" or DIR + "/weights.txt"
  bool is_imported = false;  // it is on a line with one of the language's import words
};

// In order of word. The file may be machine code.
std::map<std::string, Mention> mentions_in(const fs::path& file, const Language* language = nullptr);

// A path, then the path without its first part, and so on, as "$DIR/lib/a.txt" may mean lib/a.txt.
std::vector<std::string_view> tails_of(std::string_view path);

}  // namespace beamref
