#include "cli/option.hpp"

#include <algorithm>
#include <array>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {

std::string with_default(std::string_view help, std::string_view shown) {
  return fmt::format("{} (default: {}).", help.substr(0, help.find_last_not_of('.') + 1), shown);
}

int choose(std::string_view word, std::span<const std::string_view> choices) {
  const auto chosen = std::ranges::find(choices, lower_case(word));
  if (chosen != choices.end()) return static_cast<int>(chosen - choices.begin());
  const std::vector<std::string> names(choices.begin(), choices.end());
  fail("'{}' is not one of {}.{}", word, joined(names, ", "), did_you_mean(word, names));
}

std::string choices_text(std::span<const std::string_view> choices) {
  return joined({choices.begin(), choices.end()}, "|");
}

namespace value {

ValueType<bool> flag() {
  static constexpr std::array<std::string_view, 8> words{"false", "true", "no", "yes", "off", "on", "0", "1"};
  return {"", [](std::string_view word) { return choose(word, words) % 2 == 1; },
          [](bool is_on) { return is_on ? "on" : "off"; }};
}

ValueType<std::string> text(const char* placeholder) {
  const auto parse = [](const std::string& word) {
    if (word.empty()) fail("the value is empty");
    return word;
  };
  return {placeholder, parse, std::identity()};
}

ValueType<Duration> duration() { return {"T", parse_duration, duration_text}; }

ValueType<std::uint64_t> size() {
  const auto as_typed = [](std::uint64_t bytes) {
    std::string word = size_text(bytes);
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == 'i' || letter == 'B'; });
    return word;
  };
  return {"SIZE", parse_size, as_typed};
}

}  // namespace value
}  // namespace beamref
