#include "runner/run.hpp"

#include "game/random.hpp"
#include "runner/referee.hpp"
#include "runner/silent_bots.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string cause_of(const Fault& fault) { return fault.detail + "\n" + fault.error_tail; }

// Short enough to type, and for any JSON reader to hold. The kind keeps a final off the maps of its league.
std::uint64_t seed_of(const Run& run) {
  std::string identity = run.kind;
  for (const Entrant& entrant : run.entrants) identity += entrant.forfeit ? "" : entrant.fingerprint;
  std::uint64_t seed = 0;
  for (const unsigned char byte : identity) seed = derive_seed(seed, byte);
  return seed >> 16;
}

// A forfeit cannot be taken back, so neither a slip in a newcomer's name nor a machine without some compiler
// may bring one into a run that has begun.
void require_no_new_forfeit(const Run& run, const Run& unprepared, const Run& begun) {
  for (std::size_t bot = 0; bot < run.entrants.size(); ++bot) {
    const Entrant& entrant = run.entrants[bot];
    if (!entrant.forfeit || unprepared.entrants[bot].forfeit) continue;
    const auto before = std::ranges::find(begun.entrants, entrant.name, &Entrant::name);
    std::string_view problem = "could play when the run began, and now cannot";
    if (before == begun.entrants.end()) {
      problem = "is not added";
    } else if (before->fingerprint != entrant.fingerprint || before->forfeit) {
      problem = "is not replaced";
    }
    fail("{} {}. The run is as it was. {}", entrant.name, problem, cause_of(*entrant.forfeit));
  }
}

BotHost::Options host_options(const RunState& state, std::int64_t cases_played, int jobs) {
  const FormatTraits& traits = state.format().traits();
  const fs::path& folder = state.results().folder;
  return {.jobs = static_cast<int>(
              std::clamp<std::int64_t>(2 * (state.cases_in_shard() - cases_played), 1, jobs)),
          .seats_for_job = traits.plays_in_step ? 4 : 2,
          .run_folder = folder.empty() ? default_runs_folder : folder,
          .keep_unusable = traits.broken_bots_forfeit};
}

// Bots that are built and seated, and their fingerprints and forfeits in `run`.
class PreparedRun {
 public:
  PreparedRun(Run& run, const BotHost::Options& options)
      : run_(run), host_(run.entrants, run.settings, options, stop_) {
    if (options.keep_unusable) forfeit_silent_bots(host_);
    run.entrants = host_.entrants();
  }

  void announce_forfeits(RunObserver& observer) const {
    for (int bot = 0; bot < host_.bots(); ++bot) {
      const Entrant& entrant = run_.entrants[bot];
      const std::string& problem = host_.bot(bot).problem;
      if (entrant.forfeit)
        observer.on_forfeit(entrant, problem.empty() ? cause_of(*entrant.forfeit) : problem);
    }
    const auto forfeits = [](const Entrant& entrant) { return entrant.forfeit.has_value(); };
    if (std::ranges::all_of(run_.entrants, forfeits)) fail("no bot can play");
  }

  // A shard cannot judge by its own cases, and would play them all with a bot that never moves. So it plays
  // the first turns of the cases by which one machine would judge.
  void require_working_bots_for_shard() {
    Run whole = run_;
    whole.shard = {};
    RunState opening(whole);
    if (run_.settings.lenient || opening.format().traits().broken_bots_forfeit) return;
    Referee referee(host_, std::min(2, run_.settings.max_turns));
    for (std::int64_t number = 1; number <= 2 && !opening.is_finished(); ++number) {
      const NextCase next = opening.plan(number);
      const CasePlan* plan = std::get_if<CasePlan>(&next);
      if (plan == nullptr) break;
      CaseRecord record = record_for(*plan);
      record.games = {referee.play_game(0, *plan, 0), referee.play_game(0, *plan, 1)};
      decide_case(record, false);
      opening.add(record);
    }
    require_working_setup(opening);
  }

  RunState put_off(const LogWriter& log) {
    host_.lineup().keep_in(log.folder());
    return RunState(run_, log.folder());
  }

  RunState play(LogWriter& log, LogReader* earlier, RunObserver& observer, bool is_kept = true) {
    RunState state(run_, is_kept ? log.folder() : fs::path());
    Referee referee(host_, run_.settings.max_turns);
    if (is_kept) host_.lineup().keep_in(log.folder());
    try {
      observer.on_start(state);
      play_cases({referee, stop_, log, earlier, state, observer});
    } catch (const LogLost&) {
      throw;
    } catch (const SpoiledRun&) {
      observer.on_end();
      throw;
    } catch (const std::runtime_error& problem) {
      const bool never_began = earlier == nullptr && state.results().cases_seen == 0;
      if (never_began && dynamic_cast<const CannotLaunch*>(&problem) != nullptr) {
        log.discard();
        throw;
      }
      observer.on_end();
      fail("{}\n{}", problem.what(), resume_advice(state.results().folder));
    }
    observer.on_end();
    return state;
  }

 private:
  const Run& run_;
  StopFlag stop_;
  BotHost host_;
};

}  // namespace

RunState start_run(Run run, const RunOptions& options, RunObserver& observer) {
  std::optional<TemporaryFolder> temporary;
  const fs::path folder = options.keep ? options.folder : temporary.emplace().path();
  require_no_run_in(folder);
  PreparedRun prepared(run, host_options(RunState(run, folder), 0, options.jobs));
  if (options.seed_from_bots) run.settings.seed = seed_of(run);
  prepared.announce_forfeits(observer);
  if (!run.shard.is_whole()) prepared.require_working_bots_for_shard();
  LogWriter log(folder, run);
  if (options.plays_later) return prepared.put_off(log);
  return prepared.play(log, nullptr, observer, options.keep);
}

RunState resume_run(const fs::path& path, const Amendment& amend, int jobs, RunObserver& observer) {
  LogWriter log(path);
  LogReader earlier(path);
  Run run = RunState(earlier).run();
  const LogEdit edit = amend(run, log.folder());
  const Run unprepared = run;
  const std::int64_t cases_kept = edit.new_number ? 0 : earlier.case_count();
  PreparedRun prepared(run, host_options(RunState(run, log.folder()), cases_kept, jobs));
  require_no_new_forfeit(run, unprepared, earlier.run());
  std::optional<LogReader> rewritten;
  if (header_line(run) != header_line(earlier.run())) {
    rewrite_log(earlier, run, edit);
    rewritten.emplace(path);
  }
  LogReader& kept = rewritten ? *rewritten : earlier;
  log.continue_from(kept);
  return prepared.play(log, &kept, observer);
}

std::string resume_advice(const fs::path& folder) {
  if (folder.empty()) return "The run was not kept.";
  return "The finished cases are kept. To go on: beamref resume " + shell_word(folder.string());
}

void require_working_setup(const RunState& state) {
  const std::string problem = state.broken_setup();
  if (problem.empty()) return;
  // `check` finds nothing wrong with a bot that plays by the rules.
  const bool has_fault = std::ranges::any_of(state.results().standings, [](const Standing& standing) {
    return standing.never_moved() || standing.first_fault;
  });
  fail("{}. That is a broken set-up, so there is no result.{}", problem,
       has_fault ? " Test the bot with: beamref check BOT" : "");
}

}  // namespace beamref
