// Charges a bot for its own time, computing or sleeping, and not for waiting for a core.
//
// A quick move is charged its wall time, which costs nothing to know. A longer one is charged the CPU time of
// the bot's whole tree, plus the time that the tree was seen to sleep. Doubt goes in the bot's favour.
#pragma once

#include <sys/types.h>

#include <map>

#include "process/program.hpp"

namespace beamref {

class FairClock {
 public:
  // For a bot that `keeper` has just launched.
  FairClock(pid_t keeper, const Placement& placement);

  Instant start_move();
  // While the reply is still missing. Returns the move's charge so far.
  Duration check(Instant now);
  // Returns the move's charge.
  Duration end_move(Instant now, Duration limit);

  // Of this move, at the last check. A stop of the referee, as by Ctrl-Z, does not count.
  Duration wall_time() const { return move_.wall; }
  bool mostly_asleep() const { return move_.cpu < move_.slept && !last_.wants_to_run; }

 private:
  struct Sample {
    Instant time;
    std::map<pid_t, Duration> cpu;  // by process
    Duration reaped_cpu{};
    Duration queued{};
    Duration referee_queued{};
    std::uint64_t threads_key = 0;  // changes when a thread comes or goes
    bool wants_to_run = false;
  };

  struct Tally {
    Duration wall{};
    Duration cpu{};
    Duration cpu_with_reaped{};
    Duration slept{};
    Duration maybe_slept{};  // since the bot was last seen asleep
    bool sleep_is_known = true;
    bool sampled = false;
  };

  Sample sample(Instant now) const;
  void account(Instant now, bool replied);
  Duration charge() const;

  pid_t keeper_;
  Duration check_interval_;
  Sample last_;
  Duration unsampled_{};  // what quick moves were charged since last_
  Instant move_start_;
  Instant last_move_end_;
  Tally move_;
};

}  // namespace beamref
