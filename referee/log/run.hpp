// What a run is: everything that decides its games. It is line 1 of run.jsonl.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "log/entrant.hpp"
#include "log/limits.hpp"

namespace beamref {

inline constexpr int max_entrants = 500;
inline constexpr int max_given_maps = 1000;
inline constexpr std::uint64_t usual_max_output = 64 << 10;
inline constexpr std::uint64_t highest_max_output = 16 << 20;
inline constexpr int most_turns = 10'000;
inline constexpr std::int64_t max_cases = 1'000'000'000;

// A path that the sandbox lets a bot read.
struct Allowance {
  std::string bot;  // every bot, if empty
  std::string path;
};

// Its limits are those of every bot that has none of its own.
struct Settings : Limits {
  std::uint64_t seed = 1;
  int max_turns = default_max_turns;
  bool lenient = false;
  bool reuse = false;
  bool sandbox = false;
  std::vector<Allowance> allowances;
  std::vector<OwnLimits> own_limits;
  bool enforces_limits = true;
  std::uint64_t max_output = usual_max_output;  // of standard error, for a bot and game

  std::size_t max_turn_output() const { return max_output / 16; }

  // As the bot is told them, whether they are enforced or not.
  const Limits& limits_of(std::string_view bot) const {
    const auto own = std::ranges::find(own_limits, bot, &OwnLimits::bot);
    return own == own_limits.end() ? static_cast<const Limits&>(*this) : own->limits;
  }
  const Limits& enforced_limits_of(std::string_view bot) const {
    return enforces_limits ? limits_of(bot) : no_limits;
  }
};

struct Shard {
  int index = 1;
  int count = 1;

  bool is_whole() const { return count == 1; }
};

struct Run {
  std::string command;  // that began it
  std::string kind;     // names its format, since a command may have several
  std::vector<Entrant> entrants;
  Settings settings;
  Shard shard;
  std::string note;
  std::vector<std::string> maps;     // if empty, they come from the seed
  std::string format_fields = "{}";  // the rest of the header, as JSON, which only its format understands
};

}  // namespace beamref
