// The options that limit bots: all of them, or one by name.
#pragma once

#include "cli/arguments.hpp"
#include "log/run.hpp"

namespace beamref {

template <typename Value>
struct GivenLimit {
  std::optional<std::string> bot;
  Value value;
};

template <typename Value>
using LimitOption = Option<std::vector<GivenLimit<Value>>>;

extern const LimitOption<Duration> move_time_option;
extern const LimitOption<Duration> game_time_option;
extern const LimitOption<Duration> startup_time_option;
extern const LimitOption<std::uint64_t> memory_option;
extern const Option<bool> limits_option;

// What is not given stays as it is in `settings`.
void apply_limit_options(const Arguments& arguments, std::span<const Entrant> entrants, Settings& settings);

}  // namespace beamref
