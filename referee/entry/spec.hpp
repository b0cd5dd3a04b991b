// What a user's [NAME=]SPEC means.
#pragma once

#include <cstdint>
#include <optional>

#include "entry/unusable_bot.hpp"
#include "support/files.hpp"

namespace beamref {

struct BuiltIn {
  std::string_view name;
  int revision;  // rises when its play changes, so that a resumed run never mixes two versions
  std::string_view rung_options;  // a rung of the ladder is `search` with these
};

struct Spec {
  enum class Kind : std::uint8_t {
    built_in,
    project,  // a folder or an archive
    file,     // an executable, a script, a source file or a jar
    tool,     // an interpreter or a wrapper, which is the machine's and is used where it is
  };

  Kind kind = Kind::file;
  const BuiltIn* built_in = nullptr;
  fs::path path;  // absolute; what the first word names
  bool on_path = false;
  std::string first_word;
  std::vector<std::string> variables;  // NAME=VALUE
  std::vector<std::string> arguments;
  std::string revision;  // of git, or empty. It has been taken out of the word that had it.
  fs::path revised;      // what that word names
};

struct NamedSpec {
  std::string name;  // as given, or empty
  std::string text;
};

// Works even if the bot turns out to be unusable. Relative paths start at `directory`.
NamedSpec split_name(std::string_view text, const fs::path& directory);
Spec resolve(const std::string& text, const fs::path& directory);
// Nothing for an unusable bot.
std::optional<Spec> try_to_resolve(const std::string& text, const fs::path& directory);

// The argument that a tool is given to run, as bot.rb is in "ruby -w bot.rb", by its index.
std::optional<std::size_t> script_among(const Spec& spec, const fs::path& directory);

// The absolute path that a typed word stands for, with no . or .. in it and no slash at its end.
fs::path path_from(const fs::path& directory, std::string_view word);

}  // namespace beamref
