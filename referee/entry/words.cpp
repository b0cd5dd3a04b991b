#include "entry/words.hpp"

#include <algorithm>

#include "entry/unusable_bot.hpp"
#include "support/text.hpp"

namespace beamref {

// Boost's split_unix is not used: it ends "it's" at the apostrophe, drops '' and rejects most escapes.
std::vector<std::string> split_words(std::string_view line) {
  constexpr std::string_view escapable_in_quotes = "\"\\$`";
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
      in_word = false;
      continue;
    }
    if (!in_word) words.emplace_back();
    in_word = true;
    const bool escapes = c == '\\' && quote != '\'' && i + 1 < line.size() &&
                         (quote == 0 || escapable_in_quotes.find(line[i + 1]) != std::string_view::npos);
    if (escapes) {
      words.back() += line[++i];
    } else if (quote != 0 && c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '\'' || c == '"')) {
      quote = c;
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) reject("the quote {} is never closed in: {}", quote, line);
  return words;
}

std::string command_line(const std::vector<std::string>& words) {
  std::vector<std::string> quoted(words.size());
  std::ranges::transform(words, quoted.begin(), [](std::string_view word) {
    const std::size_t value = is_variable_setting(word) ? word.find('=') + 1 : 0;
    return std::string(word.substr(0, value)) + shell_word(word.substr(value));
  });
  return joined(quoted, " ");
}

bool is_variable_setting(std::string_view word) {
  const std::string_view name = word.substr(0, word.find('='));
  return !name.empty() && name != word && std::isdigit(static_cast<unsigned char>(name.front())) == 0 &&
         std::ranges::all_of(name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

void drop_env(std::vector<std::string>& words) {
  if (words.size() > 2 && words[0] == "env" && is_variable_setting(words[1])) words.erase(words.begin());
}

std::size_t value_start(std::string_view word) {
  return word.starts_with('-') || is_variable_setting(word) ? word.find('=') + 1 : 0;
}

bool is_class_path_option(std::string_view word) {
  return word == "-cp" || word == "-classpath" || word == "--class-path";
}

}  // namespace beamref
