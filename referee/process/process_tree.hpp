// What /proc says about the descendants of a process.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "support/quantities.hpp"

namespace beamref {

struct TreeMember {
  pid_t pid = 0;
  std::vector<pid_t> threads;
};

// A file of /proc or /sys. Empty if it is not there.
std::string read_kernel_file(const std::string& path);
// The number that follows `label`, if that is in the text.
std::optional<std::int64_t> labelled_number(std::string_view text, std::string_view label);

std::vector<pid_t> threads_of(pid_t pid);
std::vector<pid_t> children_of(pid_t pid, pid_t thread);
// `ancestor` must have one thread. Parents come before their children. Stops early after `most_tasks`.
std::vector<TreeMember> descendants_of(pid_t ancestor, int most_tasks = 4096);

std::uint64_t resident_bytes(const TreeMember& member);
std::uint64_t peak_resident_bytes(const TreeMember& member);
// Slower, but shared pages are divided among those who share them.
std::uint64_t proportional_bytes(const TreeMember& member);

// Of all its threads, living or not. Zero once the process is gone.
Duration cpu_time(pid_t pid);

// What a process has inherited from the children that it has reaped.
struct Reaped {
  Duration cpu{};
  std::int64_t page_faults = 0;
};

inline constexpr Duration reaped_cpu_step = std::chrono::milliseconds(10);

struct ProcessCounts {
  std::int64_t page_faults = 0;
  Reaped reaped;
};

struct QueueTimes {
  Duration waited{};  // for a core, not counting a wait that is still going on
  std::int64_t runs = 0;
};

struct ThreadStatus {
  char state = 'S';  // as `ps` shows it
  std::int64_t sleeps = 0;
};

// Each is empty once its subject is gone.
std::optional<ProcessCounts> process_counts(pid_t pid);
std::optional<QueueTimes> queue_times(pid_t pid, pid_t thread);
std::optional<ThreadStatus> thread_status(pid_t pid, pid_t thread);

// How long the calling thread has waited for a core.
Duration own_time_queued();

// Fails if /proc lacks what the functions above read, or speaks of other processes by the same numbers.
void require_process_accounting();

}  // namespace beamref
