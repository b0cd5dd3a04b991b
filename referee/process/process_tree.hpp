// What /proc says about the descendants of a process.
#pragma once

#include <sys/types.h>

#include <vector>

#include "support/quantities.hpp"

namespace beamref {

struct TreeMember {
  pid_t pid = 0;
  std::vector<pid_t> threads;
};

// `ancestor` must have one thread. Parents come before their children. Stops early after `most_tasks`.
std::vector<TreeMember> descendants_of(pid_t ancestor, int most_tasks = 4096);

std::uint64_t resident_bytes(const TreeMember& member);
std::uint64_t peak_resident_bytes(const TreeMember& member);
// Slower, but shared pages are divided among those who share them.
std::uint64_t proportional_bytes(const TreeMember& member);

// Of all its threads, living or not. Zero once the process is gone.
Duration cpu_time(pid_t pid);
// The time that a thread has spent waiting for a core, not counting a wait that is still going on.
Duration time_queued(pid_t pid, pid_t thread);

struct ThreadStatus {
  bool wants_to_run = false;  // running, queued for a core, or waiting for the disk
  Duration reaped_cpu{};      // of its process's reaped children, in steps of 10 ms
};

ThreadStatus thread_status(pid_t pid, pid_t thread);

// Fails if this kernel's /proc lacks what the functions above read.
void require_process_accounting();

}  // namespace beamref
