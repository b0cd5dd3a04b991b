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
#include "entry/store/digest.hpp"
#include "entry/trial.hpp"
#include "entry/view_plan.hpp"
#include "entry/words.hpp"
#include "log/log_writer.hpp"
#include "process/process_tree.hpp"
#include "sandbox/landlock.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// A bot that stops at each missing file shows one more at each trial.
constexpr int most_trials = 40;

std::string wanted_note(const Entrant& entrant) {
  return fmt::format("wanted by {} in {}", entrant.spec, entrant.directory);
}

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
  int trials = 0;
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
    if (bot.project) return find_unfrozen_files(bot), false;

    Entrant typed = bot.entrant;
    typed.spec = spec_at_start(bot.entrant);
    typed.directory = directory_of(bot.entrant);
    const Spec spec = resolve(typed.spec, typed.directory);
    if (spec.kind == Spec::Kind::built_in) return seat_built_in(candidate, spec), true;
    Draft& draft = candidate.draft.emplace(gather(spec, typed, candidate.around));
    if (has_ranged_file(typed)) candidate.ranged_file = take_ranged_file(draft, typed);
    const std::string wanted = cache_.recall(wanted_note(bot.entrant)).value_or("");
    for (const std::string_view place : lines_of(wanted)) {
      const auto found = draft.left_out.find(path_from(draft.home, place));
      if (found != draft.left_out.end() && draft.may_have(found->second))
        take_wanted(draft, fs::path(found->first));
    }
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
        "Put the old version back, or start a new run",
        entrant.name, entrant.spec);
  }

  static void find_unfrozen_files(Bot& bot) {
    for (Project::Dependency& dependency : bot.project->dependencies) {
      const fs::path here = fs::path(dependency.path).filename();
      if (!fs::is_directory(dependency.path) && fs::is_directory(here)) dependency.path = fs::canonical(here);
      if (fs::is_directory(dependency.path)) continue;
      fail(
          "{} needs its installed packages, and {} is gone. Install them there again, or as {} in the "
          "current folder",
          bot.entrant.name, dependency.path, here.string());
    }
    for (const Project::OutsideFile& file : bot.project->outside_files) {
      if (digest_of_file(file.path) == file.digest) continue;
      fail(
          "{} reads {} by its full path, and that has changed since the run began. Put it back, or start a "
          "new run",
          bot.entrant.name, file.path);
    }
  }

  void seat_built_in(Candidate& candidate, const Spec& spec) const {
    Bot& bot = candidate.bot;
    bot.entrant.fingerprint = fingerprint_of_built_in(spec);
    if (!candidate.recorded.fingerprint.empty() && candidate.recorded.fingerprint != bot.entrant.fingerprint)
      fail_as_changed(bot.entrant);
    bot.program = {spec.path, spec.arguments, settings().sandbox ? "" : "/",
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
    if (!build.complaint.empty() && candidate.draft)
      refuse_if_build_wants_more(*candidate.draft, build.complaint);
    if (!build.complaint.empty()) reject("{} does not build:\n{}", bot.entrant.spec, build.complaint);
    if (std::optional<Draft>& draft = candidate.draft) {
      const Recipe& recipe = draft->recipe;
      bot.entrant.command = command_of(
          *draft, recipe.run.empty() ? command_for_product(build.folder, build.project, recipe, draft->name)
                                     : recipe.run);
      if (wants_more(candidate, build)) return false;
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
    for (const Project::OutsideFile& file : bot.project->outside_files)
      bot.unfrozen.emplace_back(file.path, stamp_of(fs::path(file.path)));
    for (const Project::Dependency& dependency : bot.project->dependencies) {
      std::vector<fs::path> folders{dependency.path};
      for (const fs::path& version : list_folder(folders.front() / "lib"))
        folders.push_back(version / "site-packages");
      for (const fs::path& folder : folders) bot.unfrozen.emplace_back(folder, stamp_of(folder));
    }
    bot.program.blanks = blanks_in(bot.program, bot.entrant, path_in_view(*bot.project, place));
    // Games that read different values from one file cannot share a view.
    if (settings().sandbox || has_ranged_file(bot.entrant)) return true;
    bot.shared_view = std::make_unique<View>(std::exchange(bot.program.view, {}), view);
    bot.shared_view->restore();
    bot.program.directory = bot.shared_view->start();
    return true;
  }

  // Tries the bot, unless it has been tried as it is. What it only writes is no longer watched for.
  bool wants_more(Candidate& candidate, const Build& build) {
    Bot& bot = candidate.bot;
    std::vector<std::string>& left_out = bot.project->left_out;
    if (left_out.empty() || candidate.is_tried) return false;
    const std::string note = fmt::format("trial of {} {} {}", bot.entrant.fingerprint, settings().sandbox,
                                         digest_of_words(left_out));
    std::optional<std::string> outputs = cache_.recall(note);
    if (!outputs) {
      const Limits& limits = settings().limits_of(bot.entrant.name);
      Tripwires tripwires(new_folder(), left_out.size());
      const Program program = program_for(build, bot.entrant.command,
                                          settings().sandbox ? build.folder / build.project.start : ".",
                                          limits, tripwires, finder_);
      std::set<std::size_t> missed =
          try_bot(program, tripwires, limits, preparation_.workspace, candidate.trials > 0);
      outputs.emplace();
      for (const fs::path& file : list_folder(tripwires.written_folder())) {
        const std::size_t index = std::strtoull(file.filename().c_str(), nullptr, 10) % left_out.size();
        outputs->append(left_out[index] + "\n");
        // A database is made if it is missing, and is then silently empty.
        if (file_start(source_of(*candidate.draft, left_out[index]), 6) == "SQLite") missed.insert(index);
      }
      if (!missed.empty()) return take(candidate, missed), true;
      cache_.remember(note, *outputs);
    }
    for (const std::string_view output : lines_of(*outputs)) std::erase(left_out, output);
    return false;
  }

  static fs::path source_of(const Draft& draft, const std::string& place) {
    return draft.left_out.at(path_from(draft.top(), place));
  }

  void take(Candidate& candidate, const std::set<std::size_t>& missed) {
    Draft& draft = *candidate.draft;
    if (++candidate.trials > most_trials)
      reject(
          "{} looks for ever more of the files around it. Put it in a folder with those that it needs, and "
          "name that",
          draft.name);
    const fs::path top = draft.top();
    for (const std::size_t index : missed) {
      const fs::path place = path_from(top, candidate.bot.project->left_out[index]);
      if (draft.left_out.contains(place)) take_wanted(draft, place);
      remember_wanted(cache_, candidate.bot.entrant, place.lexically_relative(draft.home));
    }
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

void remember_wanted(const Cache& cache, const Entrant& entrant, const fs::path& place) {
  const std::string earlier = cache.recall(wanted_note(entrant)).value_or("");
  if (std::ranges::count(lines_of(earlier), place.native()) == 0)
    cache.remember(wanted_note(entrant), earlier + place.native() + "\n");
}

}  // namespace beamref
