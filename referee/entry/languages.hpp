// The languages that a bot's source may be in. A language is a row of the table in languages.cpp.
#pragma once

#include <span>

#include "support/files.hpp"

namespace beamref {

struct Language {
  using Words = std::vector<std::string_view>;

  std::string_view name;
  Words extensions;  // of a file that can be a program
  Words companions;  // the extensions of the other files that it is made of
  Words
      import_words;  // on a line with one of these, a name without its extension may mean a file or a package
  Words tools;       // the first on PATH is used
  // What follows the tool in the command that builds {files} into {program}. Empty if it is not compiled.
  std::string_view build;
  std::string_view main;  // in a compiled source that has the program's entry point, before a (

  bool is_compiled() const { return !build.empty(); }
  bool is_made_of(const fs::path& file) const;
  bool has_main(const fs::path& file) const;
  // Its name on this machine.
  std::string tool() const;
};

std::span<const Language> all_languages();

// By extension. Null for any other file.
const Language* language_of(const fs::path& file);
const Language& language_named(std::string_view name);

}  // namespace beamref
