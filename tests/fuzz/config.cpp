#include "cli/arguments.hpp"
#include "fuzz.hpp"
#include "memory_file.hpp"
#include "support/ini.hpp"

using namespace beamref;

// The first byte chooses the command, and the rest is its config file.
void try_input(std::string_view input) {
  if (input.empty()) return;
  const Command& command = all_commands()[static_cast<unsigned char>(input.front()) % all_commands().size()];
  input.remove_prefix(1);

  if (input.find_first_of(std::string_view("\"\r\n\0", 4)) == std::string_view::npos)
    require(parse_ini(fmt::format("a = \"{}\" # why", input), "")[0].entries.at(0).value() == input);

  const MemoryFile file(input);
  std::vector<std::string> words(command.least_operands, "random");
  words.insert(words.end(), {"--config", file.path()});
  const Arguments arguments(command, words);
  require(arguments[config_option] == file.path());
}
