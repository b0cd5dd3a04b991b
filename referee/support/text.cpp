#include "support/text.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <boost/nowide/utf/convert.hpp>
#include <fmt/format.h>

namespace beamref {
namespace {

// C0 and C1 controls, and the marks that reorder or break a line.
bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xfffe || code == 0xffff;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t cost =
          std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)});
      diagonal = std::exchange(row[i], cost);
    }
  }
  return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::array<std::string_view, 6> blanks{" ", "\t", "\r", "\n", wide_blanks[0], wide_blanks[1]};
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return lower;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) line.remove_suffix(1);
    lines.push_back(line);
  }
  return lines;
}

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size(); start += pieces.back().size() + 1)
    pieces.push_back(text.substr(start, text.find(separator, start) - start));
  return pieces;
}

std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) text.append(&word == words.data() ? "" : separator).append(word);
  return text;
}

std::string valid_utf8(std::string_view bytes) {
  return boost::nowide::utf::convert_string<char>(bytes.data(), bytes.data() + bytes.size());
}

std::string printable(std::string_view bytes) {
  if (std::ranges::all_of(bytes, [](char c) { return c >= ' ' && c <= '~'; })) return std::string(bytes);
  using boost::nowide::utf::convert_string;
  std::string text;
  for (const char32_t code : convert_string<char32_t>(bytes.data(), bytes.data() + bytes.size())) {
    if (code == '\t') {
      text += "  ";
    } else if (is_control(code)) {
      const auto number = static_cast<unsigned>(code);
      text += code < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
    } else {
      boost::nowide::utf::utf_traits<char>::encode(code, std::back_inserter(text));
    }
  }
  return text;
}

std::string printable_lines(std::string_view bytes, std::string_view indent) {
  std::string text;
  for (const std::string_view line : lines_of(bytes)) text.append(indent).append(printable(line)) += '\n';
  return text;
}

int display_width(std::string_view text) {
  const std::size_t field = 2 * text.size() + 1;
  return static_cast<int>(field + text.size() - fmt::formatted_size("{:<{}}", text, field));
}

std::string wrapped(std::string_view text, int indent, int width) {
  const auto room = static_cast<std::size_t>(width - indent);
  std::string lines;
  while (text.size() > room) {
    const std::size_t gap = std::min(text.rfind(' ', room), text.find(' ', room));
    if (gap == std::string_view::npos) break;
    lines.append(text.substr(0, gap)).append("\n").append(indent, ' ');
    text.remove_prefix(gap + 1);
  }
  return lines.append(text) += '\n';
}

std::string shell_word(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) != 0 ||
           std::string_view("_-./@+=:,").find(static_cast<char>(c)) != std::string::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return std::string(word);
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known) {
  const std::string lower = lower_case(typed.substr(0, 64));
  std::size_t least = std::min<std::size_t>(lower.size() / 2, 3) + 1;
  std::string suggestion;
  for (const std::string& word : known) {
    const std::size_t distance = lower.size() > 2 && word.starts_with(lower) ? 1 : edit_distance(lower, word);
    if (distance >= least) continue;
    least = distance;
    suggestion = fmt::format(" Did you mean '{}'?", word);
  }
  return suggestion;
}

}  // namespace beamref
