#include "entry/lineup.hpp"

#include "entry/spec.hpp"
#include "entry/store/digest.hpp"
#include "entry/store/run_store.hpp"
#include "entry/wanted_files.hpp"
#include "entry/written_files.hpp"
#include "log/log_writer.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {

Lineup::Lineup(std::span<const Entrant> entrants, const Preparation& preparation)
    : cache_(preparation.workspace / "cache"), bots_(prepare(entrants, preparation, cache_)) {}

Lineup::~Lineup() {
  try {
    for (const Bot& bot : bots_) {
      const auto kept =
          keep_written_files(bot, (run_folder_.empty() ? default_runs_folder : run_folder_) / written_folder);
      if (!kept || !run_folder_.empty()) continue;
      replace_file(kept->parent_path() / ".gitignore", "*\n");
      print_to_stderr(printable(fmt::format("What {} wrote is in {}", bot.entrant.name, kept->string())) +
                      "\n");
    }
    cache_.trim();
  } catch (const std::exception& problem) {
    print_to_stderr(printable(fmt::format("beamref: the files that the bots wrote may not all be kept: {}",
                                          problem.what())) +
                    "\n");
  }
}

void Lineup::keep_in(const fs::path& run_folder) {
  run_folder_ = run_folder;
  std::set<std::string> digests;
  for (const Bot& bot : bots_) {
    if (bot.entrant.frozen.empty() || !bot.project) continue;
    digests.insert({bot.entrant.frozen, bot.project->snapshot.digest});
    for (const Bundle& bundle : bot.project->snapshot.bundles()) digests.insert(bundle.digest);
  }
  for (const std::string& digest : digests) keep_object(cache_.object(digest), run_folder);
  cache_.trim();
}

void Lineup::require_as_frozen(int index) {
  const Bot& bot = bots_[index];
  if (!bot.project || (bot.project->left_out.empty() && bot.unfrozen.empty()) || !bot.tripwires) return;
  const std::lock_guard lock(mutex_);
  for (const auto& [path, stamp] : bot.unfrozen) {
    if (stamp_of(path) == stamp) continue;
    fail(
        "{} uses {} where it is, and that has changed during the run. Two versions must not count as one, so "
        "put it back to go on",
        bot.entrant.name, path.string());
  }
  std::vector<std::string> names;
  for (const std::size_t missed : bot.tripwires->missed()) {
    names.push_back(path_from("/top", bot.project->left_out[missed])
                        .lexically_relative(path_from("/top", bot.project->start)));
    remember_wanted(cache_, bot.entrant, names.back());
  }
  if (names.empty()) return;
  throw SpoiledRun(fmt::format(
      "{} looked for {}, which was not frozen with it, so it has not played as it should. Start a new run{}",
      bot.entrant.name, joined(names, " and "),
      bot.program.confinement
          ? ", and give it that with --allow, or put the bot in a folder of its own and name that"
          : ", which will know that it wants that"));
}

}  // namespace beamref
