#include "support/quantities.hpp"

#include <charconv>
#include <cmath>
#include <initializer_list>
#include <optional>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

struct Unit {
  std::string_view name;
  double scale;
};

std::optional<double> scaled_number(std::string_view number, std::string_view unit_name,
                                    std::initializer_list<Unit> units) {
  double value = 0;
  const auto [end, error] = std::from_chars(number.begin(), number.end(), value, std::chars_format::fixed);
  if (error != std::errc() || end != number.end()) return std::nullopt;
  for (const Unit& unit : units) {
    if (unit.name == unit_name) return std::round(value * unit.scale);
  }
  return std::nullopt;
}

// "1.5 S" gives "1.5" and "s".
std::pair<std::string_view, std::string> split_unit(std::string_view text) {
  text = trimmed(text);
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  return {text.substr(0, end), lower_case(trimmed(text.substr(end)))};
}

}  // namespace

Duration parse_duration(std::string_view text) {
  const auto [number, unit] = split_unit(text);
  const auto nanoseconds = scaled_number(
      number, unit,
      {{"us", 1e3}, {"ms", 1e6}, {"s", 1e9}, {"sec", 1e9}, {"m", 6e10}, {"min", 6e10}, {"h", 36e11}});
  if (!nanoseconds)
    fail("'{}' is not a duration; give a number and a unit, such as 50ms, 1.5s or 2min", text);
  if (*nanoseconds < 1e6 || *nanoseconds > 1000 * 36e11) fail("'{}' is out of range; use 1ms to 1000h", text);
  return Duration(static_cast<std::int64_t>(*nanoseconds));
}

std::uint64_t parse_size(std::string_view text) {
  auto [number, unit] = split_unit(text);
  if (unit.ends_with("ib") || unit.ends_with('b')) unit.resize(unit.size() - (unit.ends_with("ib") ? 2 : 1));
  const auto bytes =
      scaled_number(number, unit, {{"k", 0x1p10}, {"m", 0x1p20}, {"g", 0x1p30}, {"t", 0x1p40}});
  if (!bytes) fail("'{}' is not a size; give a number and a unit, such as 512M or 2G", text);
  if (*bytes < 0x1p20 || *bytes > 0x1p46) fail("'{}' is out of range; use 1M to 64T", text);
  return static_cast<std::uint64_t>(*bytes);
}

std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::string_view digits = trimmed(text);
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), count);
  if (error != std::errc() || end != digits.end() || count < least || count > most) {
    fail("'{}' is not a whole number from {} to {}", text, least, most);
  }
  return count;
}

std::string duration_text(Duration duration) {
  const double seconds = in_seconds(duration);
  const std::int64_t whole = std::llround(seconds);
  if (seconds < 0.9995e-3) return fmt::format("{:.0f}us", seconds * 1e6);
  if (seconds < 0.9995) return fmt::format("{:.3g}ms", seconds * 1e3);
  if (seconds < 120) return fmt::format("{:.3g}s", seconds);
  if (whole < 3600) return fmt::format("{}min {}s", whole / 60, whole % 60);
  return fmt::format("{}h {}min", whole / 3600, whole % 3600 / 60);
}

std::string size_text(std::uint64_t bytes) {
  auto amount = static_cast<double>(bytes) / 1024;
  const char* unit = "KMGT";
  for (; amount >= 1024 && unit[1] != '\0'; ++unit) amount /= 1024;
  return fmt::format("{:g} {}iB", amount < 100 ? std::round(amount * 10) / 10 : std::round(amount), *unit);
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace beamref
