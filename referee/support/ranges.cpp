#include "support/ranges.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr double largest = 1e15;  // every whole number up to it is exact
constexpr int most_decimals = 30;

// Of what follows a '{', up to the next brace or line.
bool is_meant_as_range(std::string_view inside, RangedText::Syntax syntax) {
  if (inside.find_first_of("\"'/") == none && inside.find("..") != none &&
      !trimmed(inside).starts_with("..."))
    return true;
  return syntax == RangedText::Syntax::command && trimmed(inside).find_first_of("0123456789+-.:") == 0;
}

// Of the shortest text that reads back as `value`.
int decimals_in(double value) {
  int decimals = 0;
  while (decimals < most_decimals && parse_number(fmt::format("{:.{}f}", value, decimals)) != value)
    ++decimals;
  return decimals;
}

Range parse_range(std::string_view inside) {
  const std::size_t colon = inside.find(':');
  const std::string_view bounds = colon == none ? inside : inside.substr(colon + 1);
  const std::size_t dots = bounds.find("..");
  bool is_real = false;
  const auto number = [&](std::string_view text) {
    const std::optional<double> value = parse_number(trimmed(text));
    if (!value || dots == none || bounds.find("...") != none)
      fail(
          "is not a range. Write {{LOW..HIGH}} or {{START:LOW..HIGH}}, such as {{1..8}} or "
          "{{0.85:0.0..3.0}}");
    if (std::abs(*value) > largest) fail("has a number beyond {:g}", largest);
    is_real |= text.find('.') != none || *value != std::round(*value);
    return *value;
  };
  Range range{.low = number(bounds.substr(0, dots)), .high = number(bounds.substr(dots + 2))};
  if (range.high - range.low < std::pow(10.0, 4 - most_decimals))
    fail("is empty: its first bound must be less than its second");
  const double start = colon == none ? range.low : number(inside.substr(0, colon));
  if (start < range.low || start > range.high) fail("starts outside its range");
  if (is_real) {
    // Enough for ten thousand steps.
    const int fine = static_cast<int>(std::ceil(4 - std::log10(range.high - range.low)));
    range.decimals = std::max({1, fine, decimals_in(range.low), decimals_in(range.high), decimals_in(start)});
  }
  range.start = colon == none ? *parse_number(range.text_at(0.5)) : start;
  return range;
}

// `room` in room=, --room and "room": but not in a command's ./room, which only comes before a bare value.
std::string name_at_end(std::string_view text, RangedText::Syntax syntax) {
  const auto is_in_name = [](unsigned char c) {
    return std::isalnum(c) != 0 || c >= 0x80 || c == '_' || c == '-' || c == '.';
  };
  const std::size_t end = text.find_last_not_of(" \t\"'=:,[(>") + 1;
  std::size_t begin = end;
  while (begin > 0 && is_in_name(text[begin - 1])) --begin;
  std::string_view name = text.substr(begin, end - begin);
  const bool is_label = name.starts_with('-') || text.find_first_of("=:", end) != none;
  if (syntax == RangedText::Syntax::command && !is_label) return {};
  return valid_utf8(name.substr(std::min(name.find_first_not_of("-."), name.size())));
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string Range::text_of(double value) const {
  std::string text = fmt::format("{:.{}f}", std::clamp(value, low, high), decimals);
  while (decimals > 0 && text.ends_with('0') && !text.ends_with(".0")) text.pop_back();
  return text == "-0" || text == "-0.0" ? text.substr(1) : text;
}

RangedText::RangedText(std::string_view text, Syntax syntax) {
  std::size_t taken = 0;
  for (std::size_t open = text.find('{'); open != none; open = text.find('{', open + 1)) {
    const std::size_t close = std::min(text.find_first_of("{}\r\n", open + 1), text.size());
    const std::string_view inside = text.substr(open + 1, close - open - 1);
    if (text.substr(0, open).ends_with('$') || !is_meant_as_range(inside, syntax)) continue;
    const bool is_closed = text.substr(close).starts_with('}');
    try {
      if (!is_closed) fail("has no closing brace");
      ranges_.push_back(parse_range(inside));
    } catch (const Error& problem) {
      const auto line = 1 + std::count(text.begin(), text.begin() + open, '\n');
      fail("{}{{{:.60}{} {}", syntax == Syntax::file ? fmt::format("line {}: ", line) : "", printable(inside),
           is_closed ? "}" : "", problem.what());
    }
    ranges_.back().name = name_at_end(pieces_.emplace_back(text.substr(taken, open - taken)), syntax);
    taken = close + 1;
  }
  pieces_.emplace_back(text.substr(taken));
}

Values RangedText::starts() const {
  Values values;
  values.reserve(ranges_.size());
  for (const Range& range : ranges_) values.push_back(range.text_of(range.start));
  return values;
}

std::string RangedText::filled(std::span<const std::string> values) const {
  std::string text = pieces_.front();
  for (std::size_t i = 0; i < ranges_.size(); ++i) text.append(values[i]).append(pieces_[i + 1]);
  return text;
}

}  // namespace beamref
