// Ranges such as {1..8} and {0.85:0.0..3.0}, as users type them in a command line or a data file.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace beamref {

// One number for each range, as a bot is given it.
using Values = std::vector<std::string>;

struct Range {
  std::string name;  // of the word before it, or empty
  double start = 0;  // the middle, unless it is given
  double low = 0;
  double high = 0;
  int decimals = 0;  // 0 for whole numbers

  // From 0 at `low` to 1 at `high`.
  double share_of(double value) const { return (value - low) / (high - low); }
  std::string text_at(double share) const { return text_of(low + share * (high - low)); }
  // A real number always has a decimal point, as some readers need.
  std::string text_of(double value) const;
};

class RangedText {
 public:
  // A file may be code or JSON, whose own braces are left alone.
  enum class Syntax : std::uint8_t { command, file };

  // Fails, quoting it, if a range is malformed or empty, or its start is outside it.
  RangedText(std::string_view text, Syntax syntax);

  const std::vector<Range>& ranges() const { return ranges_; }
  Values starts() const;
  // With one of `values` in place of each range.
  std::string filled(std::span<const std::string> values) const;

 private:
  std::vector<std::string> pieces_;  // before each range, and after the last
  std::vector<Range> ranges_;
};

// A finite number and nothing else.
std::optional<double> parse_number(std::string_view text);

}  // namespace beamref
