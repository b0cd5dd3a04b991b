// Plays a run's remaining cases on all jobs, logs each as it finishes, and adds them to the results in order.
#pragma once

#include "log/log_writer.hpp"
#include "results/results.hpp"
#include "runner/bot_host.hpp"

namespace beamref {

// Never called by two threads at once.
class RunObserver {
 public:
  virtual ~RunObserver() = default;

  // Just after the results have taken it.
  virtual void on_case(const CaseRecord& record) = 0;
  // Many times a second. `played` counts the cases of this sitting. Returns whether to go on.
  virtual bool on_tick(std::int64_t played) = 0;
};

struct Sitting {
  BotHost& host;
  StopFlag& stop;  // the one that the host's seats watch
  LogWriter& log;
  LogReader* earlier;  // the cases of earlier sittings, if any
  Results& results;
  RunObserver& observer;
};

// Returns early, with the results unfinished, if the user or the observer calls it off.
void play_run(const Sitting& sitting);

}  // namespace beamref
