#include "cli/running.hpp"

#include "cli/play_options.hpp"
#include "report/export/exports.hpp"
#include "report/text/progress.hpp"
#include "report/text/text_report.hpp"
#include "report/web/page.hpp"
#include "runner/engine.hpp"
#include "runner/silent_bots.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

class LiveReport : public RunObserver {
 public:
  LiveReport(const Results& results, const fs::path& folder, bool as_json)
      : text_(results, folder, Style(as_json ? STDERR_FILENO : STDOUT_FILENO)),
        progress_(results),
        as_json_(as_json) {
    if (!as_json) print(text_.opening());
  }

  void on_case(const CaseRecord& record) override {
    const std::string text = as_json_ ? text_.first_faults(record) : text_.on_case(record);
    if (text.empty()) return;
    progress_.clear();
    as_json_ ? print_to_stderr(text) : print(text);
  }

  bool on_tick(std::int64_t played) override {
    flush_output();
    progress_.update(played);
    return !output_is_closed();
  }

 private:
  TextReport text_;
  Progress progress_;
  bool as_json_;
};

std::string resume_advice(const fs::path& folder) {
  return "The finished cases are kept. To go on: beamref resume " + shell_word(folder.string());
}

[[noreturn]] void break_off(const Results& results, const fs::path& folder, const std::exception& problem) {
  save_run_page(results, folder);
  fail("{}\n{}", problem.what(), resume_advice(folder));
}

std::string cause_of(const Fault& fault) { return fault.detail + "\n" + fault.error_tail; }

// A forfeit cannot be taken back, so neither a slip in a newcomer's name nor a machine without some compiler
// may bring one into a run that has begun.
void require_no_new_forfeit(const Run& run, const Run& begun) {
  for (std::size_t bot = 0; bot < run.entrants.size(); ++bot) {
    const Entrant& entrant = run.entrants[bot];
    const bool is_newcomer = bot >= begun.entrants.size();
    if (!entrant.forfeit || (!is_newcomer && begun.entrants[bot].forfeit)) continue;
    fail("{} {}. The run is as it was. {}", entrant.name,
         is_newcomer ? "is not added" : "could play when the run began, and now cannot",
         cause_of(*entrant.forfeit));
  }
}

// Bots that are built, tried out if this is a tournament, and fingerprinted in `run`.
class ReadyRun {
 public:
  ReadyRun(Run& run, std::int64_t cases_left, const fs::path& folder, const Arguments& arguments)
      : run_(run),
        as_json_(arguments[json_option]),
        host_(run.entrants, run.settings, options_for(run, cases_left, folder, jobs_from(arguments)), stop_) {
    if (run.kind == RunKind::tournament)
      forfeit_silent_bots(host_, static_cast<int>(run.entrants.size()), stop_);
    run.entrants = host_.entrants();
  }

  void announce_forfeits() const {
    for (int bot = 0; bot < std::ssize(run_.entrants); ++bot) {
      const Entrant& entrant = run_.entrants[bot];
      if (!entrant.forfeit) continue;
      const std::string& problem = host_.bot(bot).problem;
      print_to_stderr(printable_lines(fmt::format("{} forfeits its cases: {}", entrant.name,
                                                  problem.empty() ? cause_of(*entrant.forfeit) : problem)));
    }
    if (std::ranges::all_of(run_.entrants,
                            [](const Entrant& entrant) { return entrant.forfeit.has_value(); }))
      fail("no bot can play");
  }

  ExitCode play(LogWriter& log, LogReader* earlier) {
    Results results(run_);
    try {
      LiveReport report(results, log.folder(), as_json_);
      play_run({host_, stop_, log, earlier, results, report});
    } catch (const CannotLaunch& problem) {
      if (earlier != nullptr || results.cases_seen() > 0) break_off(results, log.folder(), problem);
      log.discard();
      throw;
    } catch (const std::runtime_error& problem) {
      break_off(results, log.folder(), problem);
    }
    if (results.is_finished()) return conclude(results, log.folder(), as_json_);
    try {
      conclude(results, log.folder(), as_json_);
    } catch (const Interrupted&) {
      print_to_stderr("Standard output was closed.\n");
    }
    print_to_stderr(printable("Interrupted. " + resume_advice(log.folder())) + "\n");
    return exit_interrupted;
  }

 private:
  static BotHost::Options options_for(const Run& run, std::int64_t cases_left, const fs::path& folder,
                                      int jobs) {
    return {.jobs = static_cast<int>(std::clamp<std::int64_t>(cases_left, 1, jobs)),
            .run_folder = folder.empty() ? default_runs_folder : folder,
            .keep_unusable = run.kind == RunKind::tournament};
  }

  const Run& run_;
  bool as_json_;
  StopFlag stop_ = false;
  BotHost host_;
};

}  // namespace

ExitCode start_run(Run run, const Arguments& arguments) {
  const fs::path folder = arguments[out_option];
  require_no_run_in(folder);
  catch_interrupts();
  ReadyRun ready(run, Schedule(run).cases_in_shard(), folder, arguments);
  ready.announce_forfeits();
  LogWriter log(folder, run);
  return ready.play(log, nullptr);
}

ExitCode continue_run(Run run, LogWriter& log, LogReader& earlier, const Arguments& arguments) {
  catch_interrupts();
  ReadyRun ready(run, Schedule(run).cases_in_shard() - earlier.case_count(), log.folder(), arguments);
  require_no_new_forfeit(run, earlier.run());
  if (run.entrants.size() > earlier.run().entrants.size()) {
    log.replace_header(earlier, run);
  } else {
    log.continue_from(earlier);
  }
  return ready.play(log, &earlier);
}

ExitCode conclude(const Results& results, const fs::path& folder, bool as_json) {
  save_run_page(results, folder);
  if (const std::string problem = results.broken_setup(); !problem.empty()) {
    fail("{}. That is a broken set-up, so there is no result. Test the bot with: beamref check BOT", problem);
  }
  print(as_json ? summary_json(results, folder)
                : TextReport(results, folder, Style(STDOUT_FILENO)).closing());
  flush_output();
  if (!results.regression() || !results.run().shard.is_whole() || results.verdict() == Verdict::pass)
    return exit_done;
  return results.verdict() == Verdict::fail ? exit_failed : exit_undecided;
}

}  // namespace beamref
