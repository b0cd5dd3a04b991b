#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace beamref {

// Splits a command line as a POSIX shell does, by blanks, quotes and backslashes. Nothing is expanded.
std::vector<std::string> split_words(std::string_view line);

}  // namespace beamref
