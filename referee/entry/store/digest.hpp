// Names for contents. They come from SHA-256, so that no entry can forge a file of its rival's name.
#pragma once

#include <sys/stat.h>

#include "support/files.hpp"

namespace beamref {

inline constexpr std::size_t digest_length = 40;  // hexadecimal digits

std::string digest_of(std::string_view bytes);
std::string digest_of_words(const std::vector<std::string>& words);
// Nothing, with errno set, if the file cannot be read.
std::string digest_of_file(const fs::path& file);

// Differs once a file has been written to or replaced, and costs no reading.
std::string stamp_of(const struct stat& status);
// Follows links. Empty for a file that is missing.
std::string stamp_of(const fs::path& file);

}  // namespace beamref
