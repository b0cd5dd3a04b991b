#include "cli/help.hpp"

#include "cli/arguments.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option man_option{"man", value::flag(), "Print the man page."};
const Option completion_option{"bash-completion", value::flag(), "Print the completion script for bash."};

constexpr int help_width = 80;

std::string entry(std::string_view term, std::string_view description, int column) {
  const std::string start = fmt::format("  {:<{}}", term, column - 2);
  const bool fits = std::ssize(term) + 4 <= column;
  return (fits ? start : fmt::format("  {}\n{:{}}", term, "", column)) +
         wrapped(description, column, help_width);
}

std::string paragraph(std::string_view text) { return wrapped(text, 0, help_width); }

ExitCode help(const Arguments& arguments) {
  std::vector<std::string> words = arguments.operands();
  if (arguments[man_option]) {
    print(manual_page());
  } else if (arguments[completion_option]) {
    print(bash_completion());
  } else if (words.empty()) {
    print(overview_help());
  } else if (words == std::vector<std::string>{"map"}) {
    print(help_for(map_new_command()) + "\n" + help_for(map_check_command()));
  } else {
    print(help_for(take_command(words)));
  }
  return exit_done;
}

}  // namespace

std::string overview_help() {
  std::string text =
      paragraph(product_summary) + "\nUsage: beamref COMMAND [arguments] [options]\n\nCommands:\n";
  for (const Command& command : all_commands()) text += entry(command.name, command.summary, 14);
  return text + "\n" + paragraph(about_bots) +
         "\nExamples:\n"
         "  beamref suite greedy random           play the 14-case set\n"
         "  beamref new python mybot              start a bot of your own\n"
         "  beamref regress bot.cpp bot.cpp@HEAD  is my change worse than the last commit?\n"
         "  beamref suite --help                  a command's options\n"
         "  beamref --version\n\n" +
         paragraph(fmt::format("Exit codes: {}", about_exit_codes));
}

std::string help_for(const Command& command) {
  std::string text =
      fmt::format("Usage: beamref {}{}{}{}\n\n", command.name, command.operands.empty() ? "" : " ",
                  command.operands, command.options.empty() ? "" : " [options]");
  text += paragraph(trimmed(fmt::format("{} {}", command.summary, command.details)));
  if (command.find_option("sandbox") != nullptr) text += "\n" + paragraph(about_bots);
  if (!command.options.empty()) text += "\nOptions:\n";
  for (const AnyOption& option : command.options)
    text += entry(trimmed(fmt::format("--{} {}", option.name, option.placeholder)), option.help, 24);
  text += "\nExamples:\n";
  for (const std::string_view example : command.examples) text += fmt::format("  beamref {}\n", example);
  return text;
}

const Command& take_command(std::vector<std::string>& words) {
  const std::string two_words = words.size() > 1 ? words[0] + " " + words[1] : words[0];
  std::vector<std::string> names;
  for (const Command& command : all_commands()) {
    names.emplace_back(command.name);
    if (command.name != words[0] && command.name != two_words) continue;
    words.erase(words.begin(), words.begin() + (command.name == words[0] ? 1 : 2));
    return command;
  }
  const std::string& typed = words[0] == "map" ? two_words : words[0];
  fail("there is no command '{}'.{}\n{}", typed, did_you_mean(typed, names),
       trimmed(paragraph("The commands are: " + joined(names, ", ") + ".")));
}

Command help_command() {
  return {.name = "help",
          .operands = "[COMMAND]",
          .most_operands = 2,
          .summary = "Explain a command.",
          .options = {man_option, completion_option},
          .examples = {"help regress"},
          .run = help};
}

}  // namespace beamref
