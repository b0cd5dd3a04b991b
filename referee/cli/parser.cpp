#include "cli/parser.hpp"

#include <algorithm>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "support/files.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

namespace po = boost::program_options;

constexpr std::size_t max_config_bytes = 64 << 10;

const Option* find_option(const Command& command, std::string_view name) {
  const auto option = std::ranges::find(command.options, name, &Option::name);
  return option == command.options.end() ? nullptr : &*option;
}

// Every flag can be turned off with no- before its name.
const Option* find_negated_flag(const Command& command, std::string_view name) {
  const Option* option = name.starts_with("no-") ? find_option(command, name.substr(3)) : nullptr;
  return option != nullptr && option->value.empty() ? option : nullptr;
}

bool takes(const Command& command, std::string_view name) {
  return find_option(command, name) != nullptr || find_negated_flag(command, name) != nullptr;
}

std::string suggestion(const Command& command, std::string_view name, std::string_view dashes) {
  std::vector<std::string> names;
  names.reserve(command.options.size());
  for (const Option& option : command.options) names.emplace_back(option.name);
  std::string text = did_you_mean(name, names);
  return text.empty() ? text : text.insert(text.find('\'') + 1, dashes);
}

void store(const Command& command, const std::string& name, std::vector<std::string> values,
           std::string origin, SettingsByName& settings) {
  const Option* option = find_option(command, name);
  if (option == nullptr) {
    option = find_negated_flag(command, name);
    if (!values.empty()) {
      constexpr std::array<std::string_view, 4> yes{"true", "yes", "on", "1"};
      if (std::ranges::count(yes, lower_case(values.front())) == 0)
        fail("{}: write {} = true or false", origin, option->name);
    }
    values = {"false"};
  }
  if (values.empty() && !option->value.empty()) fail("{} needs a value: {}", origin, option->value);
  if (values.empty()) values = {"true"};
  Setting& setting = settings[std::string(option->name)];
  if (!option->repeats) setting.values.clear();
  setting.values.insert(setting.values.end(), values.begin(), values.end());
  setting.origin = std::move(origin);
}

// Boost would take the -5 of "--elo -5 5" for an option.
std::vector<po::option> take_pair(const Command& command, std::vector<std::string>& words) {
  const Option* option =
      words.front().starts_with("--") ? find_option(command, words.front().substr(2)) : nullptr;
  if (option == nullptr || option->value.find(' ') == std::string_view::npos) return {};
  if (words.size() < 3) fail("--{} needs two values: {}", option->name, option->value);
  const po::option pair(std::string(option->name), {words[1] + " " + words[2]});
  words.erase(words.begin(), words.begin() + 3);
  return {pair};
}

// One line of the config file as a name and its value, if it has one.
std::pair<std::string, std::vector<std::string>> parse_setting(std::string_view line,
                                                               const std::string& place) {
  std::pair<std::string, std::vector<std::string>> setting;
  auto& [name, values] = setting;
  name = trimmed(line.substr(0, line.find('#')));
  if (name.find('=') != std::string::npos && !name.starts_with('=')) {
    std::istringstream stream{std::string(line)};
    const po::option parsed = po::parse_config_file(stream, po::options_description(), true).options.front();
    name = trimmed(parsed.string_key);
    std::string_view value = parsed.value.front();
    value = trimmed(value.substr(0, value.find(" ;")));
    const bool is_quoted =
        value.size() > 1 && (value[0] == '"' || value[0] == '\'') && value.back() == value[0];
    values.emplace_back(is_quoted ? value.substr(1, value.size() - 2) : value);
  }
  name = lower_case(name.substr(name.starts_with("--") ? 2 : 0));
  std::ranges::replace(name, '_', '-');
  if (name.find_first_of(" \t:=") != std::string::npos)
    fail("{}: expected NAME = VALUE, such as move-time = 50ms", place);
  return setting;
}

const Command* section_named(std::string_view line, const std::string& place) {
  const std::string name = lower_case(trimmed(line.substr(1, line.find(']') - 1)));
  if (name == "beamref") return nullptr;
  const auto command = std::ranges::find(all_commands(), name, &Command::name);
  if (command == all_commands().end())
    fail("{}: [{}] is not a command; a section is such as [regress]", place, name);
  return &*command;
}

}  // namespace

void parse_command_line(const Command& command, const std::vector<std::string>& words,
                        std::vector<std::string>& operands, SettingsByName& settings) {
  po::options_description known;
  for (const Option& option : command.options) {
    const std::string name(option.name);
    if (option.value.empty()) known.add_options()(name.c_str(), "")(("no-" + name).c_str(), "");
    if (!option.value.empty()) known.add_options()(name.c_str(), new po::untyped_value());
  }
  po::command_line_parser parser(words);
  parser.options(known).allow_unregistered().extra_style_parser(
      [&](auto& rest) { return take_pair(command, rest); });
  parser.style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing);
  try {
    for (const po::option& given : parser.run().options) {
      if (given.position_key >= 0) {
        operands.push_back(given.value.front());
      } else if (given.unregistered) {
        const std::string typed =
            given.original_tokens.empty() ? given.string_key : given.original_tokens.front();
        const std::string name = typed.substr(0, typed.find('='));
        fail("{} has no option {}.{} See: beamref {} --help", command.name, name,
             suggestion(command, name.substr(std::min(name.find_first_not_of('-'), name.size())), "--"),
             command.name);
      } else {
        const std::string origin = "--" + given.string_key;
        const bool took_an_option = !given.value.empty() && given.value.front().starts_with("--");
        store(command, given.string_key, took_an_option ? std::vector<std::string>() : given.value, origin,
              settings);
      }
    }
  } catch (const po::error& problem) {
    fail("{}. See: beamref {} --help", problem.what(), command.name);
  }
}

SettingsByName parse_config_file(const Command& command, const std::string& path) {
  std::string text = read_text_file(path, max_config_bytes);
  if (text.find('\0') != std::string::npos) fail("{}: this is not UTF-8 text; save it as UTF-8", path);
  if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
  SettingsByName general;
  SettingsByName own;
  const Command* section = nullptr;
  int number = 0;
  for (const std::string_view raw_line : lines_of(text)) {
    const std::string place = fmt::format("{}:{}", path, ++number);
    const std::string_view line = trimmed(raw_line);
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
    if (line.starts_with('[')) {
      section = section_named(line, place);
      continue;
    }
    const auto [name, values] = parse_setting(line, place);
    const auto takes_it = [&name = name](const Command& any) { return takes(any, name); };
    if (section != nullptr ? !takes_it(*section) : std::ranges::none_of(all_commands(), takes_it)) {
      fail("{}: there is no option '{}'.{}", place, name,
           suggestion(section != nullptr ? *section : command, name, ""));
    }
    if (takes_it(command) && (section == nullptr || section->name == command.name)) {
      store(command, name, values, fmt::format("{}: {}", place, name), section == nullptr ? general : own);
    }
  }
  own.merge(general);
  return own;
}

}  // namespace beamref
