#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "cli/help.hpp"

namespace beamref {
namespace {

// "a|b" as "a b". Nothing for a value that is not a choice.
std::string choices_in(std::string_view value) {
  std::string words(value.substr(0, value.find(' ')));
  std::ranges::replace(words, '|', ' ');
  return words.find(' ') == std::string::npos ? "" : words;
}

std::string branch_for(const Command& command) {
  std::string options = "--help";
  std::string values;
  for (const AnyOption& option : command.options) {
    options += fmt::format(" --{}{}", option.name, option.name == "sandbox" ? " --no-sandbox" : "");
    if (!option.is_flag())
      values += fmt::format("        --{}) words='{}' ;;\n", option.name, choices_in(option.placeholder));
  }
  const bool takes_bots = command.find_option("sandbox") != nullptr;
  const std::string choices = choices_in(command.operands);
  return fmt::format(
      "    '{} '*)\n      options='{}'\n      case $previous in\n{}        *) words='{}' ;;\n      esac ;;\n",
      command.name, options, values, choices.empty() && takes_bots ? "random greedy search" : choices);
}

}  // namespace

std::string bash_completion() {
  std::string names;
  std::string branches;
  std::map<std::string_view, std::string> subcommands;
  for (const Command& command : all_commands()) {
    const std::string_view first = command.name.substr(0, command.name.find(' '));
    if (!subcommands.contains(first)) names += fmt::format("{} ", first);
    subcommands[first] += command.name.substr(first.size());
    branches += branch_for(command);
  }
  for (const auto& [first, rest] : subcommands) {
    if (!rest.empty()) branches += fmt::format("    '{} ') words='{}' ;;\n", first, rest);
  }
  return fmt::format(R"sh(# bash completion for beamref
_beamref() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} options='' words='' files=()
  case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
    ' ') options='--help --version' words='{}' ;;
{}  esac
  if [[ $current == -* ]]; then
    words=$options
  elif [[ $words == random* && -n $current ]]; then
    mapfile -t files < <(compgen -f -- "$current")
    compopt -o filenames 2>/dev/null
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  COMPREPLY+=("${{files[@]}}")
}}
complete -o default -F _beamref beamref
)sh",
                     names, branches);
}

}  // namespace beamref
