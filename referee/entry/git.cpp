#include "entry/git.hpp"

#include "entry/spec.hpp"
#include "process/tools.hpp"
#include "support/text.hpp"

namespace beamref {

CheckedOut check_out(const fs::path& file, const std::string& revision, const fs::path& folder,
                     const fs::path& workspace) {
  const std::optional<fs::path> git = find_on_path("git");
  if (!git) fail("{}@{} needs git, which is not on PATH", file.filename().string(), revision);

  // The file's folder may exist only at that revision.
  const fs::path wanted = fs::weakly_canonical(file.parent_path()) / file.filename();
  fs::path directory = wanted.parent_path();
  while (!fs::is_directory(directory)) directory = directory.parent_path();

  const auto run_git = [&](std::vector<std::string> arguments, std::string_view problem) {
    // In a hook these are set for the hook's own folder, and here the file's place must decide.
    const Program program{
        *git,
        std::move(arguments),
        directory,
        {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE=" + (folder / "index").string()}};
    const ToolResult result = run_tool(program, workspace);
    if (!result.succeeded) {
      throw UnusableBot(
          fmt::format("{}@{}: {}\n{}", file.filename().string(), revision, problem, result.complaint));
    }
    return std::string(trimmed(result.output));
  };

  directory = run_git({"rev-parse", "--show-toplevel"}, "the file is not in a git repository");
  CheckedOut checked_out{.tree = folder / "tree"};
  checked_out.commit = run_git({"rev-parse", "--verify", "--end-of-options", revision + "^{commit}"},
                               "there is no such revision");
  fs::create_directories(checked_out.tree);
  run_git({"read-tree", "--no-sparse-checkout", checked_out.commit}, "cannot read the revision");
  run_git({"checkout-index", "--all", "--prefix=" + checked_out.tree.string() + "/"},
          "cannot write the revision out");
  checked_out.file = checked_out.tree / wanted.lexically_relative(directory);
  if (!fs::is_regular_file(checked_out.file)) {
    throw UnusableBot(
        fmt::format("{} is not in revision {}", wanted.lexically_relative(directory).string(), revision));
  }
  return checked_out;
}

}  // namespace beamref
