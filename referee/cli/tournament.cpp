#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

ExitCode play_tournament(const Arguments& arguments) {
  Run run = run_from(RunKind::tournament, arguments);
  run.rounds = static_cast<int>(arguments.count("rounds", 1, max_cases, 1));
  run.gauntlet = arguments.flag("gauntlet");
  if (arguments.has("maps")) run.maps = maps_in(arguments.text("maps"));
  return start_run(run, arguments);
}

}  // namespace

Command tournament_command() {
  return {.name = "tournament",
          .operands = "BOT...",
          .least_operands = 2,
          .most_operands = any_number,
          .summary = "Play every bot against every other, and rate them.",
          .details =
              "Every pairing plays a 14-case set each round, all on the same maps. An entry that does not "
              "build, start or answer forfeits its cases.",
          .options = with_run_options({
              {"rounds", "N", "Sets for each pairing (default: 1)."},
              {"gauntlet", "", "Play only the first bot against the rest."},
              {"maps", "DIR", "Make each set of the maps in this folder."},
          }),
          .examples = {"tournament greedy random search --rounds 3", "tournament entries/* --out cup"},
          .run = play_tournament};
}

}  // namespace beamref
