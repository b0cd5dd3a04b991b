// Finds where an interpreter or a compiler really is, and which folders it needs.
#pragma once

#include <map>

#include "entry/store/cache.hpp"

namespace beamref {

struct Runtime {
  fs::path executable;
  std::vector<fs::path> folders;
  std::vector<std::string> environment;  // what it needs in the sandbox
};

// Part of the operating system, and so of no bot.
bool is_system_program(const fs::path& program);
// Such as ~/.nvm/bin/node or .venv/bin/python.
bool is_known_runtime(const fs::path& program);

// Runs nothing, so it is safe for a path that a bot's author chose.
Runtime runtime_around(const fs::path& executable);

class RuntimeFinder {
 public:
  RuntimeFinder(const Cache& cache, fs::path workspace) : cache_(cache), workspace_(std::move(workspace)) {}

  // For a program on the user's PATH. That may be a version manager's shim, which is slow to start and reads
  // the home folder, so a known one is asked what it stands for in `directory`.
  const Runtime& find(const fs::path& on_path, const fs::path& directory);

 private:
  Runtime locate(const fs::path& on_path, const fs::path& directory) const;
  // The lines of its answer, which is remembered until something that chooses a version changes.
  std::vector<fs::path> ask(const fs::path& tool, const std::vector<std::string>& question,
                            const fs::path& directory) const;

  const Cache& cache_;
  fs::path workspace_;
  std::map<std::pair<fs::path, fs::path>, Runtime> found_;
};

}  // namespace beamref
