// Finds where an interpreter or a compiler really is, and which folders it needs.
#pragma once

#include <map>

#include "support/files.hpp"

namespace beamref {

struct Runtime {
  fs::path executable;
  std::vector<fs::path> folders;
  std::vector<std::string> environment;  // what it needs in the sandbox
};

// Part of the operating system, and so of no bot.
bool is_system_program(const fs::path& program);

// Runs nothing, so it is safe for a path that a bot's author chose.
Runtime runtime_around(const fs::path& executable);

class RuntimeFinder {
 public:
  RuntimeFinder(fs::path workspace, bool for_sandbox)
      : workspace_(std::move(workspace)), for_sandbox_(for_sandbox) {}

  // For a program on the user's PATH. That may be a version manager's shim, which is slow to start and reads
  // the home folder, so a known one is asked what it stands for.
  const Runtime& find(const fs::path& on_path, const fs::path& directory);

 private:
  Runtime ask(const fs::path& on_path, const fs::path& directory) const;

  fs::path workspace_;
  bool for_sandbox_;
  std::map<std::pair<fs::path, fs::path>, Runtime> found_;
};

}  // namespace beamref
