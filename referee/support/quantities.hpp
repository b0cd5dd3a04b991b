// Durations, sizes and counts, as users type and read them.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace beamref {

using Duration = std::chrono::nanoseconds;
using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;

inline double in_seconds(Duration duration) { return std::chrono::duration<double>(duration).count(); }

// These throw an Error that says what would work.
Duration parse_duration(std::string_view text);
std::uint64_t parse_size(std::string_view text);
std::uint64_t parse_count(std::string_view text, std::uint64_t least, std::uint64_t most);

std::string duration_text(Duration duration);
std::string size_text(std::uint64_t bytes);

// "1 case", "2 cases".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace beamref
