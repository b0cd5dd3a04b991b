#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "formats/round_robin.hpp"

namespace beamref {
namespace {

const Option rounds_option{"rounds", value::count<int>(1, max_cases), "Sets for each pairing.", 1};
const Option gauntlet_option{"gauntlet", value::flag(), "Play only the first bot against the rest."};

ExitCode play_tournament(const Arguments& arguments) {
  Run run = run_from(arguments, {.sandbox = true});
  set_format(run, RoundRobinSettings{arguments[rounds_option], arguments[gauntlet_option]});
  if (arguments.has(maps_option)) run.maps = maps_in(arguments[maps_option]);
  return play_new_run(run, arguments);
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
          .options = with_run_options({rounds_option, gauntlet_option, maps_option}),
          .examples = {"tournament greedy random search --rounds 3", "tournament entries/* --out cup"},
          .run = play_tournament};
}

}  // namespace beamref
