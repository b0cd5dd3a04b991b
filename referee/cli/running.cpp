#include "cli/running.hpp"

#include "cli/play_options.hpp"
#include "report/export/exports.hpp"
#include "report/text/live_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

ExitCode conclude_play(const RunState& state, const Arguments& arguments) {
  if (state.is_finished()) {
    for (const auto& [name, text] : state.format().files()) replace_file(state.results().folder / name, text);
    return conclude(state, arguments);
  }
  try {
    conclude(state, arguments);
  } catch (const Interrupted&) {
    print_to_stderr("Standard output was closed, or is not being read.\n");
  }
  print_to_stderr(printable("Interrupted. " + resume_advice(state.results().folder)) + "\n");
  return exit_interrupted;
}

}  // namespace

ExitCode play_new_run(Run run, const Arguments& arguments, DefaultSeed seed) {
  const RunOptions options{
      .jobs = jobs_from(arguments),
      .folder = arguments[out_option],
      .keep = arguments[keep_option] || !arguments.has_instead_of(keep_option, out_option),
      .seed_from_bots = seed == DefaultSeed::from_bots && !arguments.has(seed_option),
      .plays_later = arguments[later_option]};
  if (!options.keep && options.plays_later) fail("a run for --later must be kept, to be resumed");
  if (!options.keep && !run.shard.is_whole()) fail("a --shard must be kept, to be merged");
  catch_interrupts();
  LiveReport report(arguments[json_option]);
  const RunState state = start_run(std::move(run), options, report);
  if (!options.plays_later) return conclude_play(state, arguments);
  print(arguments[json_option] ? summary_json(state)
                               : printable("The bots are frozen. To play: beamref resume " +
                                           shell_word(state.results().folder.string())) +
                                     "\n");
  return exit_done;
}

ExitCode play_stored_run(const fs::path& run, const Amendment& amend, const Arguments& arguments) {
  catch_interrupts();
  LiveReport report(arguments[json_option]);
  return conclude_play(resume_run(run, amend, jobs_from(arguments), report), arguments);
}

ExitCode conclude(const RunState& state, const Arguments& arguments) {
  require_working_setup(state);
  print(arguments[json_option] ? summary_json(state) : TextReport(state, Style(STDOUT_FILENO)).closing());
  flush_output();
  switch (state.conclusion().outcome) {
    case Outcome::fail: return exit_failed;
    case Outcome::undecided: return exit_undecided;
    default: return exit_done;
  }
}

}  // namespace beamref
