#include "entry/mentions.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t longest_word = 1024;

bool is_name_character(unsigned char c) {
  return (c >= '-' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || c == '$';
}

bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }

}  // namespace

std::map<std::string, Mention> mentions_in(const fs::path& file, const Language* language) {
  const std::string bytes = file_start(file, most_scanned_bytes);
  const bool is_binary = bytes.find('\0') != std::string::npos;
  const auto is_in_word = [&](unsigned char c) { return is_name_character(c) || (c >= 0x80 && !is_binary); };
  std::map<std::string, Mention> mentions;
  for (const std::string_view line : split_at(bytes, '\n')) {
    const bool is_import =
        language != nullptr && std::ranges::any_of(language->import_words, [&](std::string_view word) {
          return line.find(word) != std::string_view::npos;
        });
    for (const char* end = line.begin(); end != line.end();) {
      const char* start = std::find_if(end, line.end(), is_in_word);
      end = std::find_if_not(start, line.end(), is_in_word);
      const std::string_view word(start, end);
      // Machine code is full of chance words and of symbols, so there a name must have an extension.
      const bool is_string = is_binary && word.size() > 3 && word.find('.', 1) != std::string_view::npos;
      if (word.empty() || word.size() > longest_word || (is_binary && !is_string && !is_import)) continue;
      Mention& mention = mentions[std::string(word)];
      mention.is_quoted |= is_string || (end != line.end() && is_quote(*end));
      mention.is_imported |= is_import;
    }
  }
  return mentions;
}

std::vector<std::string_view> tails_of(std::string_view path) {
  std::vector<std::string_view> tails;
  for (; !path.empty(); path.remove_prefix(std::min(path.find('/'), path.size() - 1) + 1)) {
    if (path.front() != '/' && path.find_first_not_of("./") != std::string_view::npos) tails.push_back(path);
  }
  return tails;
}

}  // namespace beamref
