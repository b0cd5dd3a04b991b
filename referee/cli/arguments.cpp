#include "cli/arguments.hpp"

#include <algorithm>

#include "cli/parser.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace beamref {

Arguments::Arguments(const Command& command, const std::vector<std::string>& words) {
  parse_command_line(command, words, operands_, settings_);
  const auto given = std::ssize(operands_);
  if (given < command.least_operands || given > command.most_operands) {
    fail("{}\nUsage: beamref {} {} [options]",
         given < command.least_operands ? "too few arguments."
                                        : fmt::format("'{}' is one argument too many. A bot's command line "
                                                      "goes in quotes, such as \"python3 bot.py\".",
                                                      operands_[command.most_operands]),
         command.name, command.operands);
  }
  constexpr std::string_view default_config = "beamref.ini";
  if (std::ranges::count(command.options, "config", &Option::name) > 0 &&
      (has("config") || fs::exists(default_config))) {
    settings_.merge(parse_config_file(command, text("config", default_config)));
  }
}

bool Arguments::has_instead_of(std::string_view name, std::string_view rival) const {
  if (!has(name) || !has(rival)) return has(name);
  const bool is_typed = settings_.find(name)->second.is_from_command_line();
  if (is_typed == settings_.find(rival)->second.is_from_command_line())
    fail("give --{} or --{}, not both", name, rival);
  return is_typed;
}

bool Arguments::flag(std::string_view name, bool otherwise) const {
  constexpr std::array<std::string_view, 8> words{"false", "true", "no", "yes", "off", "on", "0", "1"};
  return choice(name, words, otherwise ? 1 : 0) % 2 == 1;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const {
  return parsed(name, std::string(otherwise), [](const std::string& value) {
    if (value.empty()) fail("the value is empty");
    return value;
  });
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
  return has(name) ? settings_.find(name)->second.values : std::vector<std::string>();
}

std::uint64_t Arguments::count(std::string_view name, std::uint64_t least, std::uint64_t most,
                               std::uint64_t otherwise) const {
  return parsed(name, otherwise, [&](std::string_view value) { return parse_count(value, least, most); });
}

Duration Arguments::duration(std::string_view name, Duration otherwise) const {
  return parsed(name, otherwise, parse_duration);
}

std::uint64_t Arguments::size(std::string_view name, std::uint64_t otherwise) const {
  return parsed(name, otherwise, parse_size);
}

int Arguments::choice(std::string_view name, std::span<const std::string_view> choices, int otherwise) const {
  return parsed(name, otherwise, [&](std::string_view value) { return choose(value, choices); });
}

int choose(std::string_view word, std::span<const std::string_view> choices) {
  const auto chosen = std::ranges::find(choices, lower_case(word));
  if (chosen != choices.end()) return static_cast<int>(chosen - choices.begin());
  const std::vector<std::string> names(choices.begin(), choices.end());
  fail("'{}' is not one of {}.{}", word, joined(names, ", "), did_you_mean(word, names));
}

}  // namespace beamref
