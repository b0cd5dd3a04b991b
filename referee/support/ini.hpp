// The syntax of beamref.ini and bot.ini: [section] lines, NAME = VALUE lines, and comments after # or ;.
// Boost's reader of such files cuts a line at a # in quotes, and does not say which line is wrong.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace beamref {

struct IniEntry {
  std::string place;  // such as "beamref.ini:3"
  std::string name;   // in lower case, with - for _
  // All that follows the =, for a command line, whose quotes, # and ; are a shell's. None without an =.
  std::optional<std::string> verbatim;

  // Without its comment, and without quotes that enclose all of it.
  std::optional<std::string> value() const;
};

struct IniSection {
  std::string place;
  std::string name;  // in lower case
  std::vector<IniEntry> entries;
};

// The first section has no name, and holds the lines above any heading. `file` is for messages.
std::vector<IniSection> parse_ini(std::string text, std::string_view file);
std::vector<IniSection> read_ini_file(const std::filesystem::path& path);

}  // namespace beamref
