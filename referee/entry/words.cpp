#include "entry/words.hpp"

#include "support/error.hpp"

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
  if (quote != 0) fail("the quote {} is never closed in: {}", quote, line);
  return words;
}

}  // namespace beamref
