// A whole run, from the bots' specs to a finished log. It reads no options and prints nothing.
// The process must have one thread when a run starts, since the keepers are forked then.
#pragma once

#include "log/log_edit.hpp"
#include "runner/engine.hpp"

namespace beamref {

class RunObserver : public CaseObserver {
 public:
  // Before a new run starts. `cause` may be several lines, such as a compiler's.
  virtual void on_forfeit(const Entrant& /*entrant*/, std::string_view /*cause*/) {}
  // The state stays where it is until on_end, which comes also if the run is interrupted or fails.
  virtual void on_start(const RunState& /*state*/) {}
  virtual void on_end() {}
};

// Changes the header of the run in a folder, as by adding a bot, and says what becomes of its cases.
using Amendment = std::function<LogEdit(Run&, const fs::path& folder)>;

struct RunOptions {
  int jobs = 1;
  fs::path folder;   // if empty, a new one under beamref-runs
  bool keep = true;  // if not, it is played in a temporary folder, and its results name none
  // Instead of the run's own seed: then the same bots repeat exactly, and any change meets new maps.
  bool seed_from_bots = false;
  bool plays_later = false;  // only freeze the bots and write the header
};

// These return an unfinished state if the run was interrupted.
RunState start_run(Run run, const RunOptions& options, RunObserver& observer);
// If anything fails before play, the log is as it
// was.
RunState resume_run(const fs::path& run, const Amendment& amend, int jobs, RunObserver& observer);

std::string resume_advice(const fs::path& folder);
// Fails with the state's broken set-up, if it has one.
void require_working_setup(const RunState& state);

}  // namespace beamref
