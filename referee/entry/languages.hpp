// The languages that a bot's source file may be in.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "support/files.hpp"

namespace beamref {

struct Language {
  enum class Id : std::uint8_t { c, cpp, rust, go, java, python, javascript };

  Id id;
  std::string_view name;
  std::vector<std::string_view> extensions;           // of a bot's main file
  std::vector<std::string_view> imported_extensions;  // of the files that it may import
  std::vector<std::string_view> import_words;         // a line with one of these may name such a file
  std::vector<std::string_view> tools;                // the first on PATH is used

  bool is_interpreted() const { return id == Id::python || id == Id::javascript; }
};

std::span<const Language> all_languages();

// By extension. Null for any other file.
const Language* language_of(const fs::path& file);

}  // namespace beamref
