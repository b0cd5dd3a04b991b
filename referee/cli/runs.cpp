#include "cli/play_options.hpp"
#include "log/run_folders.hpp"
#include "report/text/run_list.hpp"

namespace beamref {
namespace {

ExitCode list_runs(const Arguments& arguments) {
  const std::vector<RunSummary> runs = summarise_runs(runs_in("."), jobs_from(arguments));
  print(arguments[json_option] ? run_list_json(runs) : run_list_text(runs, Style(STDOUT_FILENO)));
  return exit_done;
}

}  // namespace

Command runs_command() {
  return {.name = "runs",
          .summary = "List the runs in this folder.",
          .details = "The newest is at the bottom, and any command that takes a RUN knows it as last.",
          .options = {json_option.with_help("Print the list as JSON.")},
          .examples = {"runs"},
          .run = list_runs};
}

}  // namespace beamref
