// What the kernel says, at one moment, of the time that a bot's processes have used and waited.
#pragma once

#include <sys/types.h>

#include <map>
#include <optional>

#include "process/process_tree.hpp"

namespace beamref {

struct ThreadSample {
  enum class State : std::uint8_t { asleep, runnable, on_disk };

  State state = State::asleep;
  Duration waited{};        // for a core, not counting a wait that is still going on
  std::int64_t sleeps = 0;  // how often it has gone to sleep
  bool has_run = true;
};

struct ProcessSample {
  Duration cpu{};  // of all its threads, living or not
  std::int64_t page_faults = 0;
  Reaped reaped;
  std::map<pid_t, ThreadSample> threads;
};

// A moment, with how long the referee's thread had waited for a core by then.
struct Reading {
  Instant time;
  Duration referee_waited{};
};

struct TreeSample {
  // The referee may lose its core while it takes a sample.
  Reading began;
  Reading ended;
  std::map<pid_t, ProcessSample> processes;
  std::optional<Reaped> orphans;  // reaped by the keeper
};

// A listing of children can miss one while its siblings exit, so those in `recent` are looked for too.
TreeSample sample_tree(pid_t keeper, const TreeSample& recent = {});

// Far cheaper: brings up to date only the known processes' CPU time, and their main threads' waits.
void refresh(TreeSample& sample);

}  // namespace beamref
