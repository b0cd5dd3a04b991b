#include "formats/merge.hpp"

#include <algorithm>

#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "entry/project.hpp"
#include "entry/store/run_store.hpp"
#include "report/web/saved_page.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option partial_option{"partial", value::flag(),
                            "Merge although cases are missing, for resume to finish."};

constexpr std::size_t most_files_named = 5;

std::vector<std::string> differing_files(const Snapshot& one, const Snapshot& other) {
  const auto key = [](const FrozenFile& file) { return std::tie(file.path, file.type, file.content); };
  std::vector<FrozenFile> files;
  std::ranges::set_symmetric_difference(one.files, other.files, std::back_inserter(files), {}, key, key);
  std::vector<std::string> paths;
  for (const FrozenFile& file : files) {
    if (paths.empty() || paths.back() != file.path) paths.push_back(file.path);
  }
  return paths;
}

// The cause is often a file that the user never thought of as the bot's, such as a shard's own output.
void require_same_files(const fs::path& first, const fs::path& other) {
  const std::vector<Entrant> expected = LogReader::header_of(first).entrants;
  for (const Entrant& bot : LogReader::header_of(other).entrants) {
    const auto namesake = std::ranges::find(expected, bot.name, &Entrant::name);
    if (namesake == expected.end() || namesake->fingerprint == bot.fingerprint) continue;
    const TemporaryFolder workspace;
    Cache cache(workspace.path());
    const std::optional<Project> one = Project::load(cache, namesake->frozen, folder_of(first));
    const std::optional<Project> two = Project::load(cache, bot.frozen, folder_of(other));
    if (!one || !two) continue;
    std::vector<std::string> files = differing_files(one->snapshot, two->snapshot);
    if (files.empty()) continue;
    if (files.size() > most_files_named) {
      files.resize(most_files_named);
      files.emplace_back("...");
    }
    fail(
        "{} and {} are of different runs: they differ in the version of {}, by {}. All that a project's "
        "folder "
        "holds is part of the bot, so keep output elsewhere, or name it *.log",
        first.string(), other.string(), bot.name, joined(files, ", "));
  }
}

ExitCode merge(const Arguments& arguments) {
  for (const std::string& shard : arguments.operands()) require_same_files(arguments.operands()[0], shard);
  const fs::path folder = merge_shards({arguments.operands().begin(), arguments.operands().end()},
                                       arguments[out_option], arguments[partial_option]);
  for (const std::string& shard : arguments.operands()) keep_objects_of(folder_of(shard), folder);
  LogReader log(folder);
  RunState state(log);
  state.add_all(log);
  save_run_page(state);
  return conclude(state, arguments);
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .operands = "RUN...",
          .least_operands = 1,
          .most_operands = any_number,
          .summary = "Join the shards of one run.",
          .details = "The result, and the exit code, are those that one machine would have given.",
          .options = {out_option, json_option, partial_option},
          .examples = {"merge part-1 part-2 --out whole"},
          .run = merge};
}

}  // namespace beamref
