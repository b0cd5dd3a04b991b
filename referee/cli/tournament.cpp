#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "cli/tournament_options.hpp"
#include "entry/project.hpp"
#include "formats/knockout.hpp"
#include "formats/round_robin.hpp"
#include "formats/swiss.hpp"

namespace beamref {
namespace {

const Option gauntlet_option{"gauntlet", value::flag(), "Play only the first bot against the rest."};
const Option swiss_option{"swiss", value::flag(),
                          "Pair bots that have done alike, for a field too large for a round robin."};
const Option knockout_option{"knockout", value::flag(),
                             "The loser of each tie is out. The first bot is the top seed."};
const Option seeded_by_option{"seeded-by", value::text("RUN"),
                              "Seed by the standings of this tournament. With no BOT, its own bots play."};
const Option top_option{"top", value::count<int>(2, max_entrants),
                        "With --seeded-by, enter only the best N."};

// Through the cache, where the new run finds them, though the entries themselves may be gone.
void lend_frozen_bots(std::span<const Entrant> entrants, const fs::path& earlier_folder) {
  const TemporaryFolder workspace;
  Cache cache(workspace.path());
  for (const Entrant& entrant : entrants) Project::load(cache, entrant.frozen, earlier_folder);
}

// Bots that the earlier run does not know come last.
void seed_from(const fs::path& earlier_run, Run& run) {
  LogReader log(earlier_run);
  RunState earlier(log);
  earlier.add_all(log);
  if (const Conclusion end = earlier.conclusion();
      end.outcome != Outcome::done && earlier.run().command == run.command)
    fail("--seeded-by {} needs a tournament that has a result. {}", earlier_run.string(), end.sentence);
  std::vector<Entrant> rest = std::move(run.entrants);
  const bool takes_earlier_bots = rest.empty();
  run.entrants.clear();
  for (const Placing& placing : as_tournament(earlier.format()).placings()) {
    const Entrant& placed = earlier.run().entrants[placing.bot];
    if (takes_earlier_bots && !placed.forfeit) run.entrants.push_back(placed);
    if (const auto given = std::ranges::find(rest, placed.name, &Entrant::name); given != rest.end()) {
      run.entrants.push_back(*given);
      rest.erase(given);
    }
  }
  if (run.entrants.empty())
    fail("--seeded-by {}: none of these bots has a name that it knows", earlier_run.string());
  run.entrants.insert(run.entrants.end(), rest.begin(), rest.end());
  if (!takes_earlier_bots) return;
  lend_frozen_bots(run.entrants, earlier.results().folder);
  std::ranges::copy(earlier.run().settings.allowances, back_inserter(run.settings.allowances));
}

void choose_format(const Arguments& arguments, Run& run) {
  if (arguments[gauntlet_option] + arguments[swiss_option] + arguments[knockout_option] > 1)
    fail("choose one of --gauntlet, --swiss and --knockout");
  const int bots = static_cast<int>(run.entrants.size());
  const TournamentSettings common{
      arguments.value_or(rounds_option, arguments[swiss_option] ? usual_swiss_rounds(bots) : 1)};
  if (arguments[swiss_option]) {
    set_format(run, SwissSettings{common});
  } else if (arguments[knockout_option]) {
    set_format(run, KnockoutSettings{common});
  } else {
    set_format(run, RoundRobinSettings{common, arguments[gauntlet_option]});
  }
}

ExitCode play_tournament(const Arguments& arguments) {
  Run run = run_from(arguments, {.sandbox = true});
  run.command = TournamentSettings::command;
  if (arguments.has(top_option) && !arguments.has(seeded_by_option)) fail("--top goes with --seeded-by");
  if (arguments.has(seeded_by_option)) seed_from(arguments[seeded_by_option], run);
  if (arguments.has(top_option) && arguments[top_option] < std::ssize(run.entrants))
    run.entrants.resize(arguments[top_option]);
  if (run.entrants.size() < 2) fail("a tournament needs at least two bots: beamref tournament BOT BOT...");
  choose_format(arguments, run);
  if (arguments.has(anchor_option)) anchor_ratings(run, arguments[anchor_option]);
  if (arguments.has(maps_option)) run.maps = maps_in(arguments[maps_option]);
  return play_new_run(run, arguments, DefaultSeed::from_bots);
}

}  // namespace

Command tournament_command() {
  return {.name = "tournament",
          .operands = "BOT...",
          .least_operands = 0,
          .most_operands = any_number,
          .summary = "Play a round robin, a Swiss or a knockout, and rate the bots.",
          .details =
              "Every pairing plays a 14-case set each round, all on the same maps. An entry that does not "
              "build, start or answer forfeits its cases. Without --seed, the maps follow from the bots' "
              "fingerprints, so that no entrant can know them. A Swiss or a knockout cannot be split with "
              "--shard.",
          .options = with_run_options({rounds_option, gauntlet_option, swiss_option, knockout_option,
                                       seeded_by_option, top_option, anchor_option, maps_option}),
          .examples = {"tournament greedy random search --rounds 3", "tournament entries/* --out league",
                       "tournament --knockout --seeded-by league --top 8 --out cup"},
          .run = play_tournament};
}

}  // namespace beamref
