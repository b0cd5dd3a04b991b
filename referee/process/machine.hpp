// Whether the machine gives bots what they are promised. When it does not, a bot's failure proves nothing
// about the bot, so it is an Error and not a fault.
#pragma once

#include "process/program.hpp"
#include "support/files.hpp"

namespace beamref {

// Whether the file system has too little room left for ordinary temporary files.
bool is_full(const fs::path& folder);

// Fails if `path` is on a file system that is mounted noexec.
void require_executable_mount(const fs::path& path);

class Machine {
 public:
  // For that many programs at once. Fails if the temporary folder is full.
  Machine(fs::path workspace, int programs);

  // For a bot that has just failed: what may have made it, and the remedy. Empty if the machine is sound.
  std::string shortage(const Ending& ending) const;

 private:
  fs::path workspace_;
  int tasks_needed_;
  std::int64_t memory_kills_;
};

}  // namespace beamref
