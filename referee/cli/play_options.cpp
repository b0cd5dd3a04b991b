#include "cli/play_options.hpp"

#include "cli/map_files.hpp"
#include "entry/confinement.hpp"
#include "game/state_writer.hpp"
#include "process/cores.hpp"
#include "support/text.hpp"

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

std::uint64_t parse_max_output(std::string_view text) {
  const std::uint64_t size = parse_size(text);
  if (size > highest_max_output) fail("the most is {}", size_text(highest_max_output));
  return size;
}

const Option lenient_option{"lenient", value::flag(),
                            "Substitute a move for a fault and play on, as the contest did."};
const Option reuse_option{"reuse", value::flag(),
                          "Keep bot processes between games. For bots that keep no state."};
const Option note_option{"note", value::text("TEXT"),
                         "Words to remember the run by, which beamref runs shows."};
const Option max_output_option{"max-output", ValueType<std::uint64_t>{"SIZE", parse_max_output, size_text},
                               "How much of a bot's standard error to keep for each game.", usual_max_output};
const Option shard_option{"shard", ValueType<Shard>{"K/N", parse_shard},
                          "Play only the Kth of N parts, from 1. Join the parts with merge."};

}  // namespace

const Option<std::uint64_t> seed_option{"seed", value::count(0, UINT64_MAX),
                                        "Decides the maps and the bots' BEAMREF_SEED.", Settings().seed};
const Option<int> max_turns_option{"max-turns", value::count(1, most_turns), "The turn limit.",
                                   Settings().max_turns};
const Option<bool> sandbox_option{
    "sandbox", value::flag(),
    "Confine the bots. On by default for tournament, where --no-sandbox turns it off."};
const Option<std::vector<std::string>> allow_option{
    "allow", value::repeated(value::text("[NAME=]PATH")),
    "Let the bots, or the one named, also have this file or folder. May be repeated."};
const Option<int> jobs_option{"jobs", value::count(1, max_jobs),
                              "Games at once (default: the usable cores)."};
const Option<bool> json_option{"json", value::flag(),
                               "Print the summary as JSON, and nothing else, on standard output."};
const Option<std::string> out_option{"out", value::text("DIR"),
                                     "The run's folder (default: a new one under beamref-runs)."};
const Option<bool> later_option{"later", value::flag(),
                                "Freeze the bots, and leave the games for resume to play."};
const Option<bool> keep_option{"keep", value::flag(),
                               "Keep the run's folder. With --no-keep, only the result is printed.", true};
const Option<Tier> tier_option{"tier", value::choice<Tier>(tier_names), "The size of new maps.", Tier::small};
const Option<Tier> only_tier_option{"tier", value::choice<Tier>(tier_names),
                                    "Play only boards of this size."};
const Option<std::vector<std::string>> pool_option{
    "against", value::repeated(value::text("BOT")),
    "Let NEW and OLD each meet this bot instead, on the same maps. May be repeated."};
const Option<std::string> map_option{"map", value::text("FILE"), "Play every case on this map."};
const Option<std::string> maps_option{"maps", value::text("DIR"),
                                      "Make each set of the maps in this folder."};

std::vector<AnyOption> with_bot_options(std::vector<AnyOption> own) {
  own.insert(own.end(), {seed_option, move_time_option, game_time_option, startup_time_option, memory_option,
                         limits_option, sandbox_option, allow_option, config_option});
  return own;
}

std::vector<AnyOption> with_run_options(std::vector<AnyOption> own) {
  own.insert(own.end(), {jobs_option, out_option, keep_option, note_option, json_option, max_output_option,
                         max_turns_option, lenient_option, reuse_option, shard_option, later_option});
  return with_bot_options(std::move(own));
}

int jobs_from(const Arguments& arguments) { return arguments.value_or(jobs_option, usable_cores()); }

Tier choose_match_map(const Arguments& arguments, Run& run) {
  if (!arguments.has_instead_of(map_option, tier_option)) return arguments[tier_option];
  const Board board = load_map(arguments[map_option]);
  run.maps = {state_text(board, Role::defender)};
  return tier_of(board);
}

Settings settings_from(const Arguments& arguments, std::span<const Entrant> entrants, const Settings& usual) {
  Settings settings = usual;
  settings.seed = arguments.value_or(seed_option, usual.seed);
  apply_limit_options(arguments, entrants, settings);
  settings.max_turns = arguments.value_or(max_turns_option, usual.max_turns);
  settings.max_output = arguments.value_or(max_output_option, usual.max_output);
  settings.lenient = arguments.value_or(lenient_option, usual.lenient);
  settings.reuse = arguments.value_or(reuse_option, usual.reuse);
  settings.sandbox = arguments.value_or(sandbox_option, usual.sandbox);
  for (const std::string& text : arguments[allow_option]) {
    settings.allowances.push_back(parse_allowance(text, entrants));
  }
  return settings;
}

Run run_from(const Arguments& arguments, const Settings& usual, const std::vector<std::string>& pool) {
  return run_of(enter(pool, enter(arguments.operands())), arguments, usual);
}

Run run_of(std::vector<Entrant> entrants, const Arguments& arguments, const Settings& usual) {
  Run run{.entrants = std::move(entrants)};
  run.settings = settings_from(arguments, run.entrants, usual);
  run.note = valid_utf8(arguments[note_option]);
  run.shard = arguments[shard_option];
  return run;
}

}  // namespace beamref
