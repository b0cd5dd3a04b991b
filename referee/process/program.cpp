#include "process/program.hpp"

#include <sys/wait.h>

#include <cstring>

#include <fmt/format.h>

namespace beamref {

int Ending::signal() const {
  if (cause != Cause::by_itself) return 0;
  return WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : WEXITSTATUS(wait_status) - 128;
}

std::string ending_text(const Ending& ending) {
  switch (ending.cause) {
    case Ending::Cause::over_memory:
      return fmt::format("passed the memory limit, using {}", size_text(ending.peak_memory));
    case Ending::Cause::too_many_tasks:
      return fmt::format("had more than {} processes and threads", max_confined_tasks);
    case Ending::Cause::killed: return "was stopped by the referee";
    case Ending::Cause::by_itself: break;
  }
  if (WIFEXITED(ending.wait_status))
    return fmt::format("exited with code {}", WEXITSTATUS(ending.wait_status));
  const int signal = WTERMSIG(ending.wait_status);
  if (sigabbrev_np(signal) == nullptr) return fmt::format("was killed by signal {}", signal);
  return fmt::format("was killed by SIG{} ({})", sigabbrev_np(signal), sigdescr_np(signal));
}

}  // namespace beamref
