#include "entry/gather/bot_ini.hpp"

#include <algorithm>

#include "entry/unusable_bot.hpp"
#include "entry/words.hpp"
#include "support/ini.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t largest_file = 64 << 10;

// Quotes around all of a command belong to the file's syntax, as a comment after it does.
std::string command_in(const IniEntry& entry) {
  if (!entry.verbatim) reject("{}: write {} = COMMAND", entry.place, entry.name);
  const bool starts_with_quote = entry.verbatim->starts_with('"') || entry.verbatim->starts_with('\'');
  const std::string value = *entry.value();
  return starts_with_quote || entry.name == "run" ? value : *entry.verbatim;
}

std::vector<std::string> words_to_run(const IniEntry& entry, const fs::path& folder) {
  const std::string line = command_in(entry);
  if (std::error_code no; fs::is_regular_file(folder / line, no)) return {line};
  std::vector<std::string> words = split_words(line);
  for (const std::string& word : words) {
    const bool is_operator = word == "&&" || word == "|" || word == "||" || word == "<" ||
                             word.starts_with('>') || word.starts_with("2>");
    if (is_operator && line.find(" " + word) != std::string::npos)
      reject("{}: no shell reads run, so it cannot have {}. Put the line in run.sh, and write run = ./run.sh",
             entry.place, word);
  }
  if (std::ranges::all_of(words, is_variable_setting)) reject("{}: run names no program", entry.place);
  return words;
}

}  // namespace

BotIni read_bot_ini(const fs::path& file) try {
  BotIni recipe;
  std::set<std::string> seen;
  for (const IniSection& section : parse_ini(read_text_file(file, largest_file), bot_ini_name)) {
    for (const IniEntry& entry : section.entries) {
      if (entry.name != "build" && entry.name != "run") {
        reject("{}: '{}' is not a setting; there are build and run.{}", entry.place, entry.name,
               did_you_mean(entry.name, {"build", "run"}));
      }
      if (!seen.insert(entry.name).second) reject("{}: {} is given twice", entry.place, entry.name);
      if (entry.name == "build") recipe.build = command_in(entry);
      if (entry.name == "run") recipe.run = words_to_run(entry, file.parent_path());
    }
  }
  recipe.has_build = seen.contains("build");
  return recipe;
} catch (const Error& problem) {
  throw UnusableBot(problem.what());
}

}  // namespace beamref
