// What a run is: everything that decides its games. It is line 1 of run.jsonl.
#pragma once

#include <string>
#include <vector>

#include "log/entrant.hpp"

namespace beamref {

inline constexpr int max_entrants = 500;
inline constexpr int max_given_maps = 1000;
inline constexpr int most_turns = 10'000;
inline constexpr std::int64_t max_cases = 1'000'000'000;

// A path that the sandbox lets a bot read.
struct Allowance {
  std::string bot;  // every bot, if empty
  std::string path;
};

struct Settings {
  std::uint64_t seed = 1;
  Duration move_time = std::chrono::seconds(2);
  Duration game_time = std::chrono::seconds(30);
  Duration startup_time = std::chrono::seconds(1);
  std::uint64_t memory = 512 << 20;
  int max_turns = default_max_turns;
  bool lenient = false;
  bool reuse = false;
  bool sandbox = false;
  std::vector<Allowance> allowances;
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
  std::vector<std::string> maps;     // if empty, they come from the seed
  std::string format_fields = "{}";  // the rest of the header, as JSON, which only its format understands
};

}  // namespace beamref
