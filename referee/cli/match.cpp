#include "formats/match.hpp"

#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

const Option cases_option{"cases", value::count(1, max_cases), "How many to play.", MatchSettings().cases};

ExitCode play_match(const Arguments& arguments) {
  Run run = run_from(arguments);
  set_format(run, MatchSettings{choose_match_map(arguments, run), arguments[cases_option]});
  return play_new_run(run, arguments);
}

}  // namespace

Command match_command() {
  return {.name = "match",
          .operands = "A B",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Play cases between two bots.",
          .details =
              "A case is two games from one start, with the roles swapped. Each is on a new map unless one "
              "is given.",
          .options = with_run_options({cases_option, tier_option, map_option}),
          .examples = {"match greedy random",
                       "match mine=./bot \"python3 old.py\" --tier large --cases 20 --move-time 100ms"},
          .run = play_match};
}

}  // namespace beamref
