// Plays a recorded run from start to exit code, for the commands that have one.
#pragma once

#include "cli/arguments.hpp"
#include "log/log_writer.hpp"
#include "results/results.hpp"

namespace beamref {

ExitCode start_run(Run run, const Arguments& arguments);

// `run` is the log's own, or that with more bots.
ExitCode continue_run(Run run, LogWriter& log, LogReader& earlier, const Arguments& arguments);

// Prints the summary, as JSON or as the end of the text report.
ExitCode conclude(const Results& results, const fs::path& folder, bool as_json);

}  // namespace beamref
