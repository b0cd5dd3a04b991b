// Plays a run's remaining cases. Jobs play games and queue them; the calling thread alone asks the format for
// plans, writes the log, adds cases to the run's state in order, and tells the observer.
#pragma once

#include "formats/run_state.hpp"
#include "log/log_writer.hpp"
#include "support/interrupt.hpp"

namespace beamref {

// Each job calls it from a thread of its own. Its games throw Interrupted soon after the engine's flag is
// raised.
class GamePlayer {
 public:
  virtual ~GamePlayer() = default;

  virtual int jobs() const = 0;
  virtual void begin_job(int /*job*/) {}
  virtual GameRecord play_game(int job, const CasePlan& plan, int game) = 0;
  // Both games, until the winner is known.
  virtual std::array<GameRecord, 2> play_in_step(int job, const CasePlan& plan) = 0;
};

// May throw Interrupted to call the run off.
class CaseObserver {
 public:
  virtual ~CaseObserver() = default;

  // Just after the run's state has taken it, also from the earlier log.
  virtual void on_case(const CaseRecord& /*record*/) {}
  // Many times a second. `played` counts the cases finished since the engine started.
  virtual void on_tick(std::int64_t /*played*/) {}
};

struct EngineParts {
  GamePlayer& player;
  StopFlag& stop;
  LogWriter& log;
  LogReader* earlier;  // the cases that were in the log already, if any
  RunState& state;
  CaseObserver& observer;
};

// Jobs wait rather than run further ahead than this of a slow case, or of a slow observer.
std::size_t most_open_cases(int jobs);

// Returns early, with the state unfinished, if the run is called off. However it ends, the state holds what a
// report of the log would.
void play_cases(const EngineParts& parts);

}  // namespace beamref
