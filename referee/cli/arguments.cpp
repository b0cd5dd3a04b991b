#include "cli/arguments.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/variables_map.hpp>

#include "cli/config_file.hpp"
#include "log/run_folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace beamref {

// The strongest first.
enum class OptionSource : std::uint8_t { command_line, own_section, general_lines };

namespace {

namespace po = boost::program_options;

// Gives Boost an option's type and default.
class Semantic : public po::untyped_value {
 public:
  explicit Semantic(const AnyOption& option) : untyped_value(option.is_flag()), option_(option) {}

  // `tokens` are those of an occurrence().
  void xparse(boost::any& stored, const std::vector<std::string>& tokens) const override {
    if (stored.empty()) stored = std::any();
    try {
      option_.take(boost::any_cast<std::any&>(stored), tokens.at(0));
    } catch (const Error& problem) {
      fail("{}: {}", tokens.at(1), problem.what());
    }
  }

  bool apply_default(boost::any& stored) const override {
    stored = option_.default_value;
    return true;
  }

 private:
  const AnyOption& option_;
};

// One use of an option, under its own name even if typed with no-. Boost's errors cannot name a file's line,
// so `origin` travels with the value.
po::option occurrence(const AnyOption& option, std::string_view typed, std::optional<std::string> text,
                      const std::string& origin) {
  if (!text && !option.is_flag()) fail("{} needs a value: {}", origin, option.placeholder);
  if (typed == option.name) return {option.name, {text.value_or("true"), origin}};
  if (text && std::ranges::count(std::array{"true", "yes", "on", "1"}, lower_case(*text)) == 0)
    fail("{}: write {} = true or false", origin, option.name);
  return {option.name, {"false", origin}};
}

// Makes one value of the two words in "--elo -5 5", as it is in the config file.
std::vector<po::option> take_pair(const Command& command, std::vector<std::string>& words) {
  const AnyOption* option =
      words.front().starts_with("--") ? command.find_option(words.front().substr(2)) : nullptr;
  if (option == nullptr || option->placeholder.find(' ') == std::string::npos) return {};
  if (words.size() < 3) fail("--{} needs two values: {}", option->name, option->placeholder);
  const po::option pair(option->name, {words[1] + " " + words[2]});
  words.erase(words.begin(), words.begin() + 3);
  return {pair};
}

[[noreturn]] void refuse_unknown(const Command& command, const po::option& given) {
  const std::string typed = given.original_tokens.empty() ? given.string_key : given.original_tokens.front();
  const std::string name = typed.substr(0, typed.find('='));
  fail("{0} has no option {1}.{2} See: beamref {0} --help", command.name, name,
       command.suggest_option(name.substr(std::min(name.find_first_not_of('-'), name.size())), "--"));
}

void require_operand_count(const Command& command, const std::vector<std::string>& operands) {
  const auto given = std::ssize(operands);
  if (given >= command.least_operands && given <= command.most_operands) return;
  fail("{}\nUsage: beamref {} {} [options]",
       given < command.least_operands ? "too few arguments."
                                      : fmt::format("'{}' is one argument too many. A bot's command line "
                                                    "goes in quotes, such as \"python3 bot.py\".",
                                                    operands[command.most_operands]),
       command.name, command.operands);
}

}  // namespace

const Option<std::string> config_option{"config", value::text("FILE"), "Read options from this file.",
                                        "beamref.ini"};

// Boost keeps the first value that is stored for an option, so sources are stored strongest first.
class Arguments::Values {
 public:
  explicit Values(const Command& command) : command_(command) {
    for (const AnyOption& option : command.options) {
      known_.add_options()(option.name.c_str(), new Semantic(option));
      if (option.is_flag()) known_.add_options()(("no-" + option.name).c_str(), "");
    }
  }

  // Returns the operands.
  std::vector<std::string> store_command_line(const std::vector<std::string>& words) {
    std::vector<std::string> operands;
    po::parsed_options uses(&known_);
    for (const po::option& given : split(words)) {
      if (given.position_key >= 0) {
        operands.push_back(given.value.front());
        continue;
      }
      if (given.unregistered) refuse_unknown(command_, given);
      const bool has_value = !given.value.empty() && !given.value.front().starts_with("--");
      uses.options.push_back(occurrence(*command_.find_option(given.string_key), given.string_key,
                                        has_value ? std::optional(given.value.front()) : std::nullopt,
                                        "--" + given.string_key));
    }
    store(uses, OptionSource::command_line);
    return operands;
  }

  void store_lines(const std::vector<IniEntry>& lines, OptionSource source) {
    po::parsed_options uses(&known_);
    for (const IniEntry& line : lines) {
      uses.options.push_back(occurrence(*command_.find_option(line.name), line.name, line.value(),
                                        line.place + ": " + line.name));
    }
    store(uses, source);
  }

  const std::any& value(const std::string& name) const {
    if (!variables_.contains(name)) fail("{} reads --{} without listing it", command_.name, name);
    return variables_[name].as<std::any>();
  }

  std::any gather(const AnyOption& option) const {
    boost::any gathered;
    for (const po::option& use : uses_) {
      if (use.string_key == option.name) Semantic(option).xparse(gathered, use.value);
    }
    return boost::any_cast<std::any&>(gathered);
  }

  std::optional<OptionSource> source(const std::string& name) const {
    return sources_.contains(name) ? std::optional(sources_.at(name)) : std::nullopt;
  }

 private:
  std::vector<po::option> split(const std::vector<std::string>& words) const {
    try {
      return po::command_line_parser(words)
          .options(known_)
          .allow_unregistered()
          .extra_style_parser([&](auto& rest) { return take_pair(command_, rest); })
          .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
          .run()
          .options;
    } catch (const po::error& problem) {
      fail("{}. See: beamref {} --help", problem.what(), command_.name);
    }
  }

  void store(const po::parsed_options& uses, OptionSource source) {
    po::store(uses, variables_);
    uses_.insert(uses_.begin(), uses.options.begin(), uses.options.end());
    for (const po::option& use : uses.options) sources_.emplace(use.string_key, source);
  }

  const Command& command_;
  po::options_description known_;
  po::variables_map variables_;
  std::map<std::string, OptionSource> sources_;
  std::vector<po::option> uses_;  // the weakest first
};

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : values_(std::make_shared<Values>(command)) {
  operands_ = values_->store_command_line(words);
  require_operand_count(command, operands_);
  if (command.operands.find("RUN") != std::string_view::npos) {
    for (std::string& operand : operands_) operand = run_named(operand);
  }
  if (command.find_option("config") == nullptr) return;
  const std::string file = (*this)[config_option];
  if (!has(config_option) && !fs::exists(file)) return;
  const ConfigLines lines = lines_for(command, read_ini_file(file));
  values_->store_lines(lines.own, OptionSource::own_section);
  values_->store_lines(lines.general, OptionSource::general_lines);
}

const std::any& Arguments::value_of(const AnyOption& option) const { return values_->value(option.name); }

std::any Arguments::gather(const AnyOption& option) const { return values_->gather(option); }

bool Arguments::has(const AnyOption& option) const { return values_->source(option.name).has_value(); }

bool Arguments::has_instead_of(const AnyOption& option, const AnyOption& rival) const {
  if (!has(option) || !has(rival)) return has(option);
  const auto as_typed = [&](const AnyOption& typed) {
    return typed.is_flag() && !std::any_cast<bool>(value_of(typed)) ? "no-" + typed.name : typed.name;
  };
  if (values_->source(option.name) == values_->source(rival.name))
    fail("give --{} or --{}, not both", as_typed(option), as_typed(rival));
  return values_->source(option.name) < values_->source(rival.name);
}

}  // namespace beamref
