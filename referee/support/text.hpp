#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace beamref {

// The no-break space of text that was pasted, and the space that Japanese keyboards type.
inline constexpr std::array<std::string_view, 2> wide_blanks{"\u00a0", "\u3000"};

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
std::vector<std::string_view> lines_of(std::string_view text);
// Empty pieces are kept.
std::vector<std::string_view> split_at(std::string_view text, char separator);
std::string_view without_byte_order_mark(std::string_view text);
std::string joined(const std::vector<std::string>& words, std::string_view separator);

// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view bytes);

// One line that is safe for a terminal: control characters are spelled out, such as \x1b.
std::string printable(std::string_view bytes);
// The same for each line of a text, each ending in a newline.
std::string printable_lines(std::string_view bytes, std::string_view indent = "");

// In a terminal's columns.
int display_width(std::string_view text);
// Breaks at spaces. Every line ends in a newline, and all but the first start with `indent` spaces, which the
// first is taken to have had.
std::string wrapped(std::string_view text, int indent, int width = 100);

// One word of a command that the user can paste into a shell.
std::string shell_word(std::string_view word);

// " Did you mean 'x'?" if one of `known` is near `typed`, else nothing.
std::string did_you_mean(std::string_view typed, const std::vector<std::string>& known);

}  // namespace beamref
