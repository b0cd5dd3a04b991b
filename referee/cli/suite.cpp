#include "formats/suite.hpp"

#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

ExitCode play_suite(const Arguments& arguments) {
  Run run = run_from(arguments);
  set_format(run, SuiteSettings());
  if (arguments.has(maps_option)) {
    run.maps = maps_in(arguments[maps_option]);
  } else if (!arguments.has(seed_option)) {
    run.maps = shipped_maps();
  }
  return play_new_run(run, arguments);
}

}  // namespace

Command suite_command() {
  return {
      .name = "suite",
      .operands = "A B",
      .least_operands = 2,
      .most_operands = 2,
      .summary = "Play the 14-case scoring set.",
      .details =
          "Ten small, three medium and one large case, for 900 points: on the shipped maps, or on a new "
          "set if --seed is given.",
      .options = with_run_options({maps_option.with_help("Play a case on each map in this folder instead.")}),
      .examples = {"suite greedy random", "suite bot.cpp search --seed 7"},
      .run = play_suite};
}

}  // namespace beamref
