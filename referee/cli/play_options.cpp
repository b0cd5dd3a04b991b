#include "cli/play_options.hpp"

#include "cli/map_files.hpp"
#include "entry/confinement.hpp"
#include "game/state_writer.hpp"
#include "process/cores.hpp"

namespace beamref {
namespace {

constexpr int max_jobs = 1024;
constexpr int max_shards = 100'000;

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) fail("'{}' is not K/N, such as 2/8", text);
  const int count = static_cast<int>(parse_count(text.substr(slash + 1), 1, max_shards));
  return {static_cast<int>(parse_count(text.substr(0, slash), 1, count)), count};
}

}  // namespace

std::vector<Option> with_bot_options(std::vector<Option> own) {
  own.insert(
      own.end(),
      {
          {"seed", "N", "Decides the maps and the bots' BEAMREF_SEED (default: 1)."},
          {"move-time", "T", "A bot's own time for a move, such as 50ms or 1.5s (default: 2s)."},
          {"game-time", "T", "A bot's own time for a game (default: 30s)."},
          {"startup-time", "T", "Extra time for a process's first move (default: 1s)."},
          {"memory", "SIZE", "The limit for a bot with its children (default: 512M)."},
          {"sandbox", "", "Confine the bots. On by default for tournament, where --no-sandbox turns it off."},
          allow_option,
          {"config", "FILE", "Read options from this file (default: beamref.ini, if there is one)."},
      });
  return own;
}

std::vector<Option> with_run_options(std::vector<Option> own) {
  own.insert(own.end(),
             {
                 jobs_option,
                 out_option,
                 json_option,
                 max_turns_option,
                 {"lenient", "", "Substitute a move for a fault and play on, as the contest did."},
                 {"reuse", "", "Keep bot processes between games. For bots that keep no state."},
                 {"shard", "K/N", "Play only the Kth of N parts, from 1. Join the parts with merge."},
             });
  return with_bot_options(std::move(own));
}

std::uint64_t seed_from(const Arguments& arguments) {
  return arguments.count("seed", 0, UINT64_MAX, Settings().seed);
}

int jobs_from(const Arguments& arguments) {
  return static_cast<int>(arguments.count("jobs", 1, max_jobs, usable_cores()));
}

Tier tier_from(const Arguments& arguments) { return all_tiers[arguments.choice("tier", tier_names)]; }

void choose_match_map(const Arguments& arguments, Run& run) {
  run.tier = tier_from(arguments);
  if (arguments.has_instead_of("map", "tier")) {
    const Board board = load_map(arguments.text("map"));
    run.maps = {state_text(board, Role::defender)};
    run.tier = tier_of(board);
  }
}

Settings settings_from(const Arguments& arguments, std::span<const Entrant> entrants, const Settings& usual) {
  Settings settings{seed_from(arguments),
                    arguments.duration("move-time", usual.move_time),
                    arguments.duration("game-time", usual.game_time),
                    arguments.duration("startup-time", usual.startup_time),
                    arguments.size("memory", usual.memory),
                    static_cast<int>(arguments.count("max-turns", 1, most_turns, usual.max_turns)),
                    arguments.flag("lenient", usual.lenient),
                    arguments.flag("reuse", usual.reuse),
                    arguments.flag("sandbox", usual.sandbox),
                    usual.allowances};
  for (const std::string& text : arguments.texts("allow")) {
    if (settings.sandbox) settings.allowances.push_back(parse_allowance(text, entrants));
  }
  return settings;
}

Run run_from(RunKind kind, const Arguments& arguments) {
  Run run{.kind = kind, .entrants = enter(arguments.operands())};
  run.settings = settings_from(arguments, run.entrants, {.sandbox = kind == RunKind::tournament});
  run.shard = arguments.parsed("shard", Shard(), parse_shard);
  return run;
}

}  // namespace beamref
