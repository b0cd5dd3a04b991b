// What a user's [NAME=]SPEC means.
#pragma once

#include <optional>

#include "support/error.hpp"
#include "support/files.hpp"

namespace beamref {

// The bot cannot play: it is missing or does not build. A tournament goes on without it.
struct UnusableBot : Error {
  using Error::Error;
};

struct BuiltIn {
  std::string_view name;
  int revision;  // rises when its play changes, so that a resumed run never mixes two versions
};

struct Spec {
  std::string name;     // as given, or empty
  std::string command;  // the text after NAME=
  const BuiltIn* built_in = nullptr;
  fs::path file;           // absolute: an executable or a source file
  bool on_path = false;    // `file` was found on PATH
  bool in_folder = false;  // `command` is the folder of `file`
  std::string revision;    // of git, or empty
  std::vector<std::string> arguments;
};

// Splits off the name, which works even if the bot turns out to be unusable.
Spec split_name(std::string_view text, const fs::path& directory);
// Fills in the rest from `spec.command`. Relative paths start at `directory`.
void resolve(Spec& spec, const fs::path& directory);
// Nothing for an unusable bot.
std::optional<Spec> try_to_resolve(const std::string& command, const fs::path& directory);

// Such as bot or Main: what a program is called when its folder says whose it is.
bool is_usual_name(std::string_view stem);

bool is_executable_file(const fs::path& path);
std::optional<fs::path> find_on_path(std::string_view name);

}  // namespace beamref
