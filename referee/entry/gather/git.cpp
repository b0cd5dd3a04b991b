#include "entry/gather/git.hpp"

#include "entry/build/machine_faults.hpp"
#include "entry/store/digest.hpp"
#include "entry/unusable_bot.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {

std::optional<Repository> Repository::around(const fs::path& path, const fs::path& workspace, bool distrust) {
  for (fs::path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
    if (std::error_code no; !fs::exists(folder / ".git", no)) continue;
    if (!find_on_path("git")) break;
    return Repository(folder, {}, workspace, distrust);
  }
  return std::nullopt;
}

Repository::Repository(const fs::path& top, const fs::path& git_folder, fs::path workspace, bool distrust)
    : top_(top), workspace_(std::move(workspace)), distrust_(distrust) {
  // In a hook these are set for the hook's own folder, and here the bot's place must decide.
  git_ = {*find_on_path("git"),
          {"--no-optional-locks", "--literal-pathspecs", "-c", "core.hooksPath=/dev/null", "-c",
           "core.fsmonitor=false", "-c", "core.splitIndex=false"},
          top,
          {git_folder.empty() ? "GIT_DIR" : "GIT_DIR=" + git_folder.string(), "GIT_WORK_TREE=" + top.string(),
           "GIT_COMMON_DIR"}};
  if (!distrust) return;
  git_.environment.emplace_back("GIT_ALLOW_PROTOCOL=none");
  git_.environment.emplace_back("BEAMREF_NOTHING=");
  const std::string filters = run({"config", "-z", "--show-scope", "--name-only", "--list"}).output;
  const std::vector<std::string_view> fields = split_at(filters, '\0');
  for (std::size_t field = 0; field + 1 < fields.size(); field += 2) {
    if (fields[field] == "global" || fields[field] == "system" || !fields[field + 1].starts_with("filter."))
      continue;
    git_.arguments.push_back(fmt::format("--config-env={}=BEAMREF_NOTHING", fields[field + 1]));
  }
}

ToolResult Repository::run(std::vector<std::string> arguments, const fs::path& index) const {
  Program git = git_;
  git.arguments.insert(git.arguments.end(), arguments.begin(), arguments.end());
  git.environment.push_back(index.empty() ? "GIT_INDEX_FILE" : "GIT_INDEX_FILE=" + index.string());
  return run_tool(git, workspace_);
}

std::string Repository::output_of(std::vector<std::string> arguments, const fs::path& index) const {
  ToolResult result = run(std::move(arguments), index);
  if (result.succeeded) return std::move(result.output);
  if (!index.empty()) rule_out_full_folder(result.complaint, index.parent_path());
  reject("git cannot read {}:\n{}", top_.string(), result.complaint);
}

std::optional<WorkingState> Repository::state_of(const fs::path& folder) const {
  const ToolResult status =
      run({"status", "--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames",
           "--ignored=matching", "--untracked-files=normal",
           distrust_ ? "--ignore-submodules=dirty" : "--ignore-submodules=untracked", "--", folder});
  if (!status.succeeded) return std::nullopt;
  WorkingState state;
  for (std::string_view line : split_at(status.output, '\0')) {
    if (line.starts_with("# branch.oid ") && !line.ends_with(')'))
      state.commit = line.substr(line.rfind(' ') + 1);
    if (line.empty() || line.front() == '#') continue;
    const char kind = line.front();
    const int fields_before_path = kind == '1' ? 8 : kind == 'u' ? 10 : 1;
    for (int field = 0; field < fields_before_path; ++field) line.remove_prefix(line.find(' ') + 1);
    if (line.ends_with('/')) line.remove_suffix(1);
    (kind == '!' ? state.ignored : kind == '?' ? state.untracked : state.changed).insert(top_ / line);
  }
  return state;
}

std::vector<fs::path> Repository::tracked_files() const {
  const std::string names = run({"ls-files", "-z"}).output;
  std::vector<fs::path> files;
  for (const std::string_view name : split_at(names, '\0')) {
    if (!name.empty() && stays_inside(name)) files.push_back(top_ / name);
  }
  return files;
}

std::string Repository::commit_of(const std::string& revision) const {
  const ToolResult result = run({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"});
  if (result.succeeded) return std::string(trimmed(result.output));
  reject("there is no such revision as {} in {}\n{}", revision, top_.string(), result.complaint);
}

fs::path Repository::checkout(Cache& cache, const std::string& commit) const {
  return cache.folder(digest_of_words({"checkout", top_, commit, distrust_ ? "plain" : "filtered"}),
                      [&](const fs::path& folder) { write_out(commit, folder); });
}

void Repository::write_out(const std::string& commit, const fs::path& folder) const {
  const fs::path index = folder.string() + ".beamref-index";
  output_of({"read-tree", "--no-sparse-checkout", "--no-recurse-submodules", commit}, index);
  output_of({"checkout-index", "--all", "--prefix=" + folder.string() + "/"}, index);
  const std::string staged = output_of({"ls-files", "-z", "--stage"}, index);
  fs::remove(index);
  constexpr std::string_view submodule_mode = "160000 ";
  for (std::string_view line : split_at(staged, '\0')) {
    if (!line.starts_with(submodule_mode)) continue;
    line.remove_prefix(submodule_mode.size());
    const std::string_view path = line.substr(line.find('\t') + 1);
    // One that has since been removed from the working copy is still among the repository's modules.
    const fs::path stored = top_ / trimmed(output_of({"rev-parse", "--git-path", "modules"})) / path;
    const bool is_present = fs::exists(top_ / path / ".git");
    if (!is_present && !fs::is_directory(stored))
      reject("the submodule {} has not been fetched; run: git submodule update --init --recursive", path);
    Repository(is_present ? top_ / path : top_, is_present ? fs::path() : stored, workspace_, distrust_)
        .write_out(std::string(line.substr(0, line.find(' '))), folder / path);
  }
}

}  // namespace beamref
