#include "process/machine.hpp"

#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "process/cgroup.hpp"
#include "process/process_tree.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

constexpr std::uint64_t least_free_bytes = 1 << 20;
constexpr std::uint64_t least_free_files = 16;
// Bots that have made each other fail give their threads back before anyone can look.
constexpr int most_failing_at_once = 8;

std::int64_t memory_kills() {
  return labelled_number(read_kernel_file("/proc/vmstat"), "\noom_kill ").value_or(0);
}

std::string full_folder_text(const fs::path& workspace) {
  return fmt::format("the temporary folder {} is full. Make room there, or set TMPDIR to another",
                     workspace.parent_path().string());
}

bool is_noexec(const fs::path& path) {
  struct statvfs mount {};
  return ::statvfs(path.c_str(), &mount) == 0 && (mount.f_flag & ST_NOEXEC) != 0;
}

std::string noexec_text(const fs::path& path) {
  return fmt::format(
      "nothing can be run from {}, because its file system is mounted noexec. Use another folder; TMPDIR "
      "sets the temporary one",
      path.string());
}

// Only the kernel knows what counts against `ulimit -u`, and for whom. So a child lowers its own limit by
// `tasks`, and tries to fork.
bool user_is_short_of_tasks(rlim_t tasks) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NPROC, &limit);
  if (limit.rlim_cur == RLIM_INFINITY) return false;
  limit.rlim_cur -= std::min(limit.rlim_cur, tasks);
  const auto succeeds = [](pid_t child) {
    int status = 0;
    return child > 0 && TEMP_FAILURE_RETRY(::waitpid(child, &status, 0)) > 0 && status == 0;
  };
  const pid_t child = ::fork();
  if (child != 0) return !succeeds(child);
  // Other jobs' bots must see their pipes close.
  ::closefrom(0);
  ::setrlimit(RLIMIT_NPROC, &limit);
  const pid_t grandchild = ::fork();
  ::_exit(grandchild == 0 || succeeds(grandchild) ? 0 : 1);
}

}  // namespace

bool is_full(const fs::path& folder) {
  struct statvfs space {};
  if (::statvfs(folder.c_str(), &space) != 0) return false;
  // A file system without a fixed size gives 0 for it.
  return (space.f_blocks > 0 && space.f_bavail * space.f_frsize < least_free_bytes) ||
         (space.f_files > 0 && space.f_favail < least_free_files);
}

void require_executable_mount(const fs::path& path) {
  if (is_noexec(path)) throw Error(noexec_text(path));
}

Machine::Machine(fs::path workspace, int programs)
    : workspace_(std::move(workspace)),
      tasks_needed_(max_confined_tasks * std::min(programs, most_failing_at_once)),
      memory_kills_(memory_kills()) {
  if (is_full(workspace_)) throw Error(full_folder_text(workspace_));
}

std::string Machine::shortage(const Ending& ending) const {
  if (ending.over_limit()) return {};
  if (ending.scratch_was_full || is_full(workspace_)) return full_folder_text(workspace_);
  if (ending.signal() == SIGKILL && memory_kills() > memory_kills_)
    return "the machine ran out of memory, and the kernel killed a process. Use fewer --jobs";
  // A bot may run a helper, or load a library, from its working folder.
  if (WIFEXITED(ending.wait_status) && ending.wait_status != 0 && is_noexec(workspace_))
    return noexec_text(workspace_.parent_path());
  const auto short_of_tasks = [&](std::string_view limit) {
    return fmt::format(
        "{} leaves no room for the {} processes and threads that the bots may need. Raise it, or use fewer "
        "--jobs",
        limit, tasks_needed_);
  };
  if (cgroup_is_short_of_tasks(tasks_needed_)) return short_of_tasks("the cgroup's pids.max");
  if (user_is_short_of_tasks(tasks_needed_)) return short_of_tasks("ulimit -u");
  return {};
}

}  // namespace beamref
