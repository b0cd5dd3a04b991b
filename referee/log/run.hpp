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

enum class RunKind : std::uint8_t { match, suite, regress, tournament };

inline constexpr std::array<std::string_view, 4> run_kind_names{"match", "suite", "regress", "tournament"};

constexpr std::string_view name_of(RunKind kind) { return run_kind_names[static_cast<int>(kind)]; }

struct Run {
  RunKind kind = RunKind::match;
  std::vector<Entrant> entrants;
  Settings settings;
  Shard shard;

  std::vector<std::string> maps;  // if empty, they come from the seed
  std::int64_t cases = 1;         // match: how many; regress: at most
  Tier tier = Tier::small;        // match
  int rounds = 1;                 // tournament
  bool gauntlet = false;
  double elo_low = -20;  // regress
  double elo_high = 0;
  std::int64_t allowed_faults = 0;
};

}  // namespace beamref
