#include "support/ini.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t max_ini_bytes = 64 << 10;

// Where the quote that opens at `at` closes, if one does.
std::size_t closing_quote(std::string_view text, std::size_t at) {
  return text[at] == '"' || text[at] == '\'' ? text.find(text[at], at + 1) : std::string_view::npos;
}

// A quote or a ; inside a word is a letter like any other, as in o'brien.
std::string_view without_comment(std::string_view text) {
  bool between_words = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '#' || (text[at] == ';' && between_words && at > 0)) return trimmed(text.substr(0, at));
    const std::size_t close = between_words ? closing_quote(text, at) : std::string_view::npos;
    between_words = close != std::string_view::npos || text[at] == ' ' || text[at] == '\t' || text[at] == '=';
    if (close != std::string_view::npos) at = close;
  }
  return text;
}

IniEntry parse_entry(std::string_view line, const std::string& place) {
  const std::string_view content = without_comment(line);
  const std::size_t equals = content.find('=');
  IniEntry entry{place, lower_case(trimmed(content.substr(0, equals)))};
  if (entry.name.empty() || entry.name.find_first_of(" \t:") != std::string_view::npos)
    fail("{}: expected NAME = VALUE", place);
  std::ranges::replace(entry.name, '_', '-');
  if (equals != std::string_view::npos) entry.verbatim = trimmed(line.substr(equals + 1));
  return entry;
}

}  // namespace

std::optional<std::string> IniEntry::value() const {
  if (!verbatim) return std::nullopt;
  const std::string_view text = without_comment(*verbatim);
  const bool is_quoted = !text.empty() && closing_quote(text, 0) == text.size() - 1;
  return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

std::vector<IniSection> parse_ini(std::string text, std::string_view file) {
  if (text.find('\0') != std::string_view::npos) fail("{}: this is not UTF-8 text; save it as UTF-8", file);
  if (text.find('\n') == std::string_view::npos) std::ranges::replace(text, '\r', '\n');
  std::vector<IniSection> sections{{std::string(file)}};
  int number = 0;
  for (const std::string_view raw_line : lines_of(text)) {
    const std::string place = fmt::format("{}:{}", file, ++number);
    const std::string_view line = trimmed(raw_line);
    if (line.starts_with('[')) {
      sections.push_back({place, lower_case(trimmed(line.substr(1, line.find(']') - 1)))});
    } else if (!line.empty() && !line.starts_with('#') && !line.starts_with(';')) {
      sections.back().entries.push_back(parse_entry(line, place));
    }
  }
  return sections;
}

std::vector<IniSection> read_ini_file(const std::filesystem::path& path) {
  return parse_ini(read_text_file(path, max_ini_bytes), path.string());
}

}  // namespace beamref
