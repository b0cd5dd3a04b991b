#include "entry/prepare.hpp"

#include <algorithm>
#include <list>

#include "entry/build/products.hpp"
#include "entry/confinement.hpp"
#include "entry/first_fingerprints.hpp"
#include "entry/gather/gather.hpp"
#include "entry/gather/neighbours.hpp"
#include "entry/launch.hpp"
#include "entry/ranged_bot.hpp"
#include "entry/trial.hpp"
#include "entry/unfrozen_files.hpp"
#include "entry/view_plan.hpp"
#include "entry/wanted_files.hpp"
#include "entry/words.hpp"
#include "log/log_writer.hpp"
#include "process/process_tree.hpp"
#include "sandbox/landlock.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// A bot that stops at each missing file shows one more at each trial.
constexpr int most_rounds = 40;

// A run that has been moved is resumed from its new place.
fs::path directory_of(const Entrant& entrant) {
  return fs::is_directory(entrant.directory) ? fs::path(entrant.directory) : fs::current_path();
}

// Its folder or its main file.
fs::path location_of(const Entrant& entrant) {
  const std::optional<Spec> spec = try_to_resolve(entrant.spec, entrant.directory);
  if (!spec || spec->kind == Spec::Kind::built_in) return {};
  if (spec->kind != Spec::Kind::tool)
    return fs::weakly_canonical(spec->path.parent_path()) / spec->path.filename();
  const std::optional<std::size_t> script = script_among(*spec, entrant.directory);
  return script ? fs::weakly_canonical(path_from(entrant.directory, spec->arguments[*script])) : fs::path();
}

// One bot on its way.
struct Candidate {
  Bot& bot;
  const Entrant& recorded;
  Surroundings around;
  std::optional<Draft> draft;  // unless it was frozen before
  bool is_tried = false;
  int rounds = 0;
  fs::path ranged_file;  // its place in the draft
};

class Preparer {
 public:
  Preparer(const Preparation& preparation, Cache& cache)
      : preparation_(preparation), cache_(cache), finder_(cache, preparation.workspace) {}

  std::vector<Bot> prepare(std::span<const Entrant> entrants) {
    for (const std::span<const Entrant> some : {entrants, preparation_.others}) {
      for (const Entrant& entrant : some) locations_.push_back(location_of(entrant));
    }
    std::vector<Bot> bots(entrants.size());
    std::list<Candidate> pending;
    for (std::size_t index = 0; index < bots.size(); ++index) {
      bots[index].entrant = entrants[index];
      pending.push_back({bots[index], entrants[index], surroundings_of(entrants[index], locations_[index])});
      if (settings().sandbox) bots[index].program.confinement.emplace();
    }
    const auto drop_if_done = [&](auto step) {
      pending.remove_if([&](Candidate& candidate) { return attempt(candidate, step); });
    };
    drop_if_done([&](Candidate& candidate) { return find(candidate); });
    while (!pending.empty()) {
      drop_if_done([&](Candidate& candidate) { return freeze(candidate), false; });
      std::vector<Build> builds;
      for (const Candidate& candidate : pending) builds.push_back(build_for(candidate));
      build_all(builds, finder_);
      auto build = builds.begin();
      drop_if_done([&](Candidate& candidate) { return complete(candidate, *build++); });
    }
    return bots;
  }

 private:
  const Settings& settings() const { return preparation_.settings; }

  Surroundings surroundings_of(const Entrant& entrant, const fs::path& own) const {
    Surroundings around{cache_, preparation_.workspace, settings().sandbox};
    for (const Allowance& allowance : settings().allowances) {
      if (allowance.bot.empty() || allowance.bot == entrant.name) around.allowed.emplace_back(allowance.path);
    }
    around.rivals.insert(locations_.begin(), locations_.end());
    around.rivals.erase(own);
    around.rivals.erase(fs::path());
    around.off_limits = {preparation_.workspace, cache_.root(),
                         fs::weakly_canonical(fs::absolute(default_runs_folder))};
    if (!preparation_.run_folder.empty())
      around.off_limits.push_back(fs::weakly_canonical(fs::absolute(preparation_.run_folder)));
    return around;
  }

  // Returns whether the bot is done with, as `step` does.
  template <typename Step>
  bool attempt(Candidate& candidate, Step& step) try {
    return step(candidate);
  } catch (const UnusableBot& problem) {
    if (!preparation_.keep_unusable) throw;
    Bot& bot = candidate.bot;
    bot.problem = problem.what();
    if (bot.entrant.fingerprint.empty()) bot.entrant.fingerprint = "none";
    return true;
  }

  bool find(Candidate& candidate) {
    Bot& bot = candidate.bot;
    if (bot.entrant.forfeit) return true;
    bot.project = Project::load(cache_, bot.entrant.frozen, preparation_.run_folder);
    if (bot.project) return find_unfrozen_files(*bot.project, bot.entrant.name), false;

    Entrant typed = bot.entrant;
    typed.spec = spec_at_start(bot.entrant);
    typed.directory = directory_of(bot.entrant);
    const Spec spec = resolve(typed.spec, typed.directory);
    if (spec.kind == Spec::Kind::built_in) return seat_built_in(candidate, spec), true;
    Draft& draft = candidate.draft.emplace(gather(spec, typed, candidate.around));
    if (has_ranged_file(typed)) candidate.ranged_file = take_ranged_file(draft, typed);
    take_remembered_files(draft, bot.entrant);
    // An installed program has no files beside it, and under a debugger a trial would only confuse.
    candidate.is_tried = (spec.kind == Spec::Kind::file && spec.on_path) || !settings().enforces_limits;
    if (is_from_first_release(candidate) &&
        !has_first_fingerprint(draft, spec, typed.directory, bot.entrant.fingerprint))
      fail_as_changed(bot.entrant);
    return false;
  }

  static bool is_from_first_release(const Candidate& candidate) {
    return candidate.recorded.fingerprint.size() == 16;
  }

  [[noreturn]] static void fail_as_changed(const Entrant& entrant) {
    fail(
        "{} ({}) has changed since the run began, and two versions must not count as one. "
        "Put the old version back, or start a new run. A round robin can play its cases again, with resume "
        "--replace NAME=SPEC",
        entrant.name, entrant.spec);
  }

  void seat_built_in(Candidate& candidate, const Spec& spec) const {
    Bot& bot = candidate.bot;
    bot.entrant.fingerprint = fingerprint_of_built_in(spec);
    if (!candidate.recorded.fingerprint.empty() && candidate.recorded.fingerprint != bot.entrant.fingerprint)
      fail_as_changed(bot.entrant);
    std::vector<std::string> arguments = split_words(spec.built_in->rung_options);
    arguments.insert(arguments.end(), spec.arguments.begin(), spec.arguments.end());
    bot.program = {spec.path, arguments, settings().sandbox ? "" : "/",
                   limit_variables(settings().limits_of(bot.entrant.name))};
    bot.program.environment.insert(bot.program.environment.end(), spec.variables.begin(),
                                   spec.variables.end());
    bot.program.blanks = blanks_in(bot.program, bot.entrant, "");
    if (settings().sandbox) confine(bot.program, candidate.around, {}, {}, fs::canonical(spec.path));
  }

  static std::string command_of(const Draft& draft, const std::vector<std::string>& run) {
    std::vector<std::string> words = draft.variables;
    words.insert(words.end(), run.begin(), run.end());
    words.insert(words.end(), draft.arguments.begin(), draft.arguments.end());
    return command_line(words);
  }

  static void freeze(Candidate& candidate) {
    if (!candidate.draft) return;
    const Draft& draft = *candidate.draft;
    Entrant& entrant = candidate.bot.entrant;
    const Project& project = candidate.bot.project.emplace(draft.freeze());
    if (has_ranged_file(entrant))
      entrant.ranged->place = candidate.ranged_file.lexically_relative(draft.top());
    if (!is_from_first_release(candidate))
      entrant.fingerprint = project.fingerprint(command_of(draft, draft.recipe.run));
    entrant.commit = draft.commit;
    entrant.dirty = draft.is_dirty();
  }

  // A file such as rust-toolchain.toml can name any program, so an entry's own counts only if it is trusted.
  static Build build_for(const Candidate& candidate) {
    const fs::path directory = directory_of(candidate.bot.entrant);
    const fs::path origin = candidate.draft ? candidate.draft->home : directory / candidate.bot.entrant.spec;
    return {*candidate.bot.project, candidate.around, origin,
            candidate.draft && !candidate.around.sandbox ? origin : directory};
  }

  bool complete(Candidate& candidate, const Build& build) {
    Bot& bot = candidate.bot;
    if (candidate.draft && take_what_build_missed(*candidate.draft, build.complaint))
      return try_again(candidate);
    if (!build.complaint.empty()) reject("{} does not build:\n{}", bot.entrant.spec, build.complaint);
    if (std::optional<Draft>& draft = candidate.draft) {
      const Recipe& recipe = draft->recipe;
      bot.entrant.command = command_of(
          *draft, recipe.run.empty() ? command_for_product(build.folder, build.project, recipe, draft->name)
                                     : recipe.run);
      if (wants_more(candidate, build)) return try_again(candidate);
      if (!candidate.recorded.fingerprint.empty() &&
          candidate.recorded.fingerprint != bot.entrant.fingerprint)
        fail_as_changed(bot.entrant);
      bot.entrant.frozen = bot.project->store(cache_);
    }
    bot.built = build.folder;
    bot.tripwires = std::make_unique<Tripwires>(new_folder(), bot.project->left_out.size());
    const fs::path view = new_folder();
    const fs::path home = settings().sandbox ? build.folder / build.project.start
                                             : view / path_in_view(build.project, build.project.start);
    const std::string place = bot.entrant.ranged.value_or(Ranged()).place;
    bot.program = program_for(build, bot.entrant.command, home, settings().limits_of(bot.entrant.name),
                              *bot.tripwires, finder_, place);
    bot.unfrozen = stamp_unfrozen_files(*bot.project);
    bot.program.blanks = blanks_in(bot.program, bot.entrant, path_in_view(*bot.project, place));
    // Games that read different values from one file cannot share a view.
    if (settings().sandbox || has_ranged_file(bot.entrant)) return true;
    bot.shared_view = std::make_unique<View>(std::exchange(bot.program.view, {}), view);
    bot.shared_view->restore();
    bot.program.directory = bot.shared_view->start();
    return true;
  }

  bool wants_more(Candidate& candidate, const Build& build) {
    Bot& bot = candidate.bot;
    Draft& draft = *candidate.draft;
    std::vector<std::string>& left_out = bot.project->left_out;
    // What the build has made takes the place of the user's own copy.
    std::erase_if(left_out, [&](const std::string& place) {
      return stays_inside(place) && fs::exists(fs::symlink_status(build.folder / place));
    });
    if (left_out.empty() || candidate.is_tried) return false;
    const Limits& limits = settings().limits_of(bot.entrant.name);
    const auto trial = [&](Tripwires& tripwires) {
      const fs::path home = settings().sandbox ? build.folder / build.project.start : ".";
      return try_bot(program_for(build, bot.entrant.command, home, limits, tripwires, finder_), tripwires,
                     limits, preparation_.workspace, candidate.rounds > 0);
    };
    if (take_files_missed_in_trial(draft, *bot.project, bot.entrant, new_folder(), trial)) return true;
    // A tripwire can stop a run, and no entry of a contest may have that power.
    if (preparation_.keep_unusable && settings().sandbox && !draft.is_lone && draft.checkout.empty())
      left_out.clear();
    return false;
  }

  static bool try_again(Candidate& candidate) {
    if (++candidate.rounds <= most_rounds) return false;
    reject(
        "{} looks for ever more of the files around it. Put it in a folder with those that it needs, and "
        "name that",
        candidate.bot.entrant.name);
  }

  fs::path new_folder() { return preparation_.workspace / fmt::format("bot-{}", ++folders_); }

  const Preparation& preparation_;
  Cache& cache_;
  RuntimeFinder finder_;
  std::vector<fs::path> locations_;
  int folders_ = 0;
};

}  // namespace

std::vector<Bot> prepare(std::span<const Entrant> entrants, const Preparation& preparation, Cache& cache) {
  require_process_accounting();
  if (preparation.settings.sandbox) require_sandbox();
  return Preparer(preparation, cache).prepare(entrants);
}

}  // namespace beamref
