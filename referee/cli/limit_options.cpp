#include "cli/limit_options.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

template <typename Value>
LimitOption<Value> limit_option(const char* name, const ValueType<Value>& type, std::string_view help,
                                Value usual) {
  const auto parse = [type](const std::string& word) -> GivenLimit<Value> {
    const std::size_t equals = word.rfind('=');
    if (equals == std::string::npos) return {std::nullopt, type.parse(word)};
    return {std::string(trimmed(std::string_view(word).substr(0, equals))),
            type.parse(word.substr(equals + 1))};
  };
  return {name, value::repeated(ValueType<GivenLimit<Value>>{"[NAME=]" + type.placeholder, parse}),
          with_default(help, type.show(usual))};
}

void require_entrant(const AnyOption& option, const std::string& bot, std::span<const Entrant> entrants) {
  std::vector<std::string> names;
  for (const Entrant& entrant : entrants) names.push_back(entrant.name);
  if (std::ranges::count(names, bot) == 0)
    fail("--{}: no bot is named '{}'; the bots are {}", option.name, bot, joined(names, ", "));
}

// A bot's own value wins over the one for all, in whichever order they come.
template <typename Value>
void apply_limit(const Arguments& arguments, const LimitOption<Value>& option, Value Limits::*limit,
                 std::span<const Entrant> entrants, Settings& settings) {
  const std::vector<GivenLimit<Value>> given = arguments.from_all_sources(option);
  for (const auto& [bot, value] : given) {
    if (bot) continue;
    settings.*limit = value;
    for (OwnLimits& own : settings.own_limits) own.limits.*limit = value;
  }
  for (const auto& [bot, value] : given) {
    if (!bot) continue;
    require_entrant(option, *bot, entrants);
    auto own = std::ranges::lower_bound(settings.own_limits, *bot, {}, &OwnLimits::bot);
    if (own == settings.own_limits.end() || own->bot != *bot)
      own = settings.own_limits.insert(own, {*bot, settings});
    own->limits.*limit = value;
  }
}

}  // namespace

const LimitOption<Duration> move_time_option = limit_option(
    "move-time", value::duration(),
    "A bot's own time for a move, such as 50ms or 1.5s. With NAME=, one bot's.", Limits().move_time);
const LimitOption<Duration> game_time_option =
    limit_option("game-time", value::duration(), "A bot's own time for a game.", Limits().game_time);
const LimitOption<Duration> startup_time_option = limit_option(
    "startup-time", value::duration(), "Extra time for a process's first move.", Limits().startup_time);
const LimitOption<std::uint64_t> memory_option =
    limit_option("memory", value::size(), "The limit for a bot with its children.", Limits().memory);
const Option<bool> limits_option{"limits", value::flag(),
                                 "Enforce those four. --no-limits is for a bot under a debugger."};

void apply_limit_options(const Arguments& arguments, std::span<const Entrant> entrants, Settings& settings) {
  apply_limit(arguments, move_time_option, &Limits::move_time, entrants, settings);
  apply_limit(arguments, game_time_option, &Limits::game_time, entrants, settings);
  apply_limit(arguments, startup_time_option, &Limits::startup_time, entrants, settings);
  apply_limit(arguments, memory_option, &Limits::memory, entrants, settings);
  settings.enforces_limits = arguments.value_or(limits_option, settings.enforces_limits);
}

}  // namespace beamref
