// Which lines of a config file apply to a command.
#pragma once

#include <vector>

#include "cli/command.hpp"
#include "support/ini.hpp"

namespace beamref {

struct ConfigLines {
  std::vector<IniEntry> own;      // under [the command's name]
  std::vector<IniEntry> general;  // above any section
};

// Fails on a section or a name that no command knows, wherever it stands.
ConfigLines lines_for(const Command& command, std::vector<IniSection> sections);

}  // namespace beamref
