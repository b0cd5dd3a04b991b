// Questions to git. None of them changes a working copy or its index.
#pragma once

#include <optional>
#include <set>

#include "entry/store/cache.hpp"
#include "process/tools.hpp"

namespace beamref {

// Paths are absolute. An ignored folder stands for all that it holds.
struct WorkingState {
  std::string commit;  // empty before the first
  std::set<fs::path> changed;
  std::set<fs::path> untracked;
  std::set<fs::path> ignored;
};

class Repository {
 public:
  // The one that holds `path`, which need not exist. Nothing if there is none, or no git. Under `distrust`
  // the repository may be an entrant's, so no command that its settings name is run.
  static std::optional<Repository> around(const fs::path& path, const fs::path& workspace, bool distrust);

  const fs::path& top() const { return top_; }

  // Nothing if git refuses the repository.
  std::optional<WorkingState> state_of(const fs::path& folder) const;
  std::vector<fs::path> tracked_files() const;

  std::string commit_of(const std::string& revision) const;
  // The folder of the cache that holds the commit's files, and those of its submodules.
  fs::path checkout(Cache& cache, const std::string& commit) const;

 private:
  Repository(const fs::path& top, const fs::path& git_folder, fs::path workspace, bool distrust);

  ToolResult run(std::vector<std::string> arguments, const fs::path& index = {}) const;
  std::string output_of(std::vector<std::string> arguments, const fs::path& index = {}) const;
  void write_out(const std::string& commit, const fs::path& folder) const;

  fs::path top_;
  fs::path workspace_;
  bool distrust_;
  Program git_;
};

}  // namespace beamref
