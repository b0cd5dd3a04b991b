#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

ExitCode play_match(const Arguments& arguments) {
  Run run = run_from(RunKind::match, arguments);
  run.cases = static_cast<std::int64_t>(arguments.count("cases", 1, max_cases, 1));
  choose_match_map(arguments, run);
  return start_run(run, arguments);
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
          .options = with_run_options({{"cases", "N", "How many to play (default: 1)."},
                                       tier_option,
                                       {"map", "FILE", "Play every case on this map."}}),
          .examples = {"match greedy random",
                       "match mine=./bot \"python3 old.py\" --tier large --cases 20 --move-time 100ms"},
          .run = play_match};
}

}  // namespace beamref
