#include "cli/play_options.hpp"
#include "cli/position_files.hpp"
#include "exam/mistakes_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option studied_option{"as", value::text("NAME"),
                            "Whose moves to study (default: the run's first bot)."};
const Option study_time_option{"time", value::duration(), "How long the analysis may take.",
                               std::chrono::seconds(10)};
const Option listed_option{"top", value::count(1, 1000), "How many to list.", 20};

int bot_named(const Run& run, const std::string& name) {
  std::vector<std::string> names;
  names.reserve(run.entrants.size());
  for (const Entrant& entrant : run.entrants) names.push_back(entrant.name);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  fail("--as: '{}' is not a bot of this run: {}.{}", name, joined(names, ", "), did_you_mean(name, names));
}

ExitCode list_mistakes(const Arguments& arguments) {
  LogReader log(arguments.operands().front());
  const MistakeOptions options{
      .bot = arguments.has(studied_option) ? bot_named(log.run(), arguments[studied_option]) : 0,
      .time = arguments[study_time_option],
      .threads = jobs_from(arguments),
      .most_kept = static_cast<std::size_t>(arguments[listed_option])};
  require_file_to_save_in(arguments);
  if (is_live_terminal(STDERR_FILENO))
    print_to_stderr(fmt::format("Analysing for up to {}.\n", duration_text(options.time)));
  const FoundMistakes found = find_mistakes(log, options);
  print(arguments[json_option] ? mistakes_json(found) : mistakes_text(found, Style(STDOUT_FILENO)));
  save_if_asked(arguments, positions_of(found));
  return exit_done;
}

}  // namespace

Command mistakes_command() {
  return {.name = "mistakes",
          .operands = "RUN",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "List a bot's costliest moves in a run.",
          .details = "It lists only what it has proven, which on larger boards is the end of a game.",
          .options = {studied_option, save_option, study_time_option, listed_option,
                      jobs_option.with_help("Threads (default: the usable cores)."), json_option},
          .examples = {"mistakes last --save hard.txt", "mistakes cup --as alice --time 1min"},
          .run = list_mistakes};
}

}  // namespace beamref
