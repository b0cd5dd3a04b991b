// The one user of Boost.Program_options. Values stay text here, and Arguments gives them their types.
#pragma once

#include "cli/arguments.hpp"

namespace beamref {

void parse_command_line(const Command& command, const std::vector<std::string>& words,
                        std::vector<std::string>& operands, SettingsByName& settings);

// The settings that apply to `command`: those before any section, and those under [its name].
SettingsByName parse_config_file(const Command& command, const std::string& path);

}  // namespace beamref
