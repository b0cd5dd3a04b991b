#include "cli/config_file.hpp"

#include <algorithm>

#include "support/error.hpp"

namespace beamref {
namespace {

// Null for the general lines.
const Command* owner_of(const IniSection& section) {
  if (section.name.empty() || section.name == "beamref") return nullptr;
  const auto command = std::ranges::find(all_commands(), section.name, &Command::name);
  if (command == all_commands().end())
    fail("{}: [{}] is not a command; a section is such as [regress]", section.place, section.name);
  return &*command;
}

}  // namespace

ConfigLines lines_for(const Command& command, std::vector<IniSection> sections) {
  ConfigLines lines;
  for (IniSection& section : sections) {
    const Command* owner = owner_of(section);
    for (IniEntry& entry : section.entries) {
      if (entry.name.starts_with("--")) entry.name.erase(0, 2);
      const auto takes_it = [&](const Command& any) { return any.find_option(entry.name) != nullptr; };
      if (owner != nullptr ? !takes_it(*owner) : std::ranges::none_of(all_commands(), takes_it)) {
        fail("{}: there is no option '{}'.{}", entry.place, entry.name,
             (owner != nullptr ? *owner : command).suggest_option(entry.name, ""));
      }
      if (owner == nullptr && takes_it(command)) lines.general.push_back(entry);
      if (owner != nullptr && owner->name == command.name) lines.own.push_back(entry);
    }
  }
  return lines;
}

}  // namespace beamref
