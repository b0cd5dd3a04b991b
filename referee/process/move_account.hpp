// The clock's model: divides one move's time between the bot and others, from samples alone.
//
// CPU time is always the bot's. So is the gap between that and the wall time, unless the samples show the bot
// waiting for a core or a disk, or the referee late or suspended. docs/limits.md has a worked timeline.
#pragma once

#include "process/tree_sample.hpp"

namespace beamref {

class MoveAccount {
 public:
  // Unless it is suspended, the referee asks to be woken for a sample within `longest_interval`.
  MoveAccount(Instant start, Duration longest_interval)
      : start_(start), longest_interval_(longest_interval) {}

  // The first `before` may be older than the move. Each later one is the previous `after`.
  void add(const TreeSample& before, const TreeSample& after, bool replied);

  bool has_samples() const { return has_samples_; }
  // What is still in doubt is left out until a later sample settles it.
  Duration charge() const;
  // The rest of the move, apart from suspensions.
  Duration waited() const { return std::max(Duration(), wall_ - charge()); }
  bool mostly_asleep() const { return cpu_ < slept_ && !wants_to_run_; }
  // The bot has had so little of the machine, for so long, that waiting on is hopeless.
  bool is_starved() const;

 private:
  struct Interval;
  struct Evidence;

  Interval measure(const TreeSample& before, const TreeSample& after) const;
  Evidence weigh(const TreeSample& before, const TreeSample& after) const;
  Duration add_cpu(const TreeSample& before, const TreeSample& after, const Interval& interval);
  void look_for_lost_children(const TreeSample& before, const TreeSample& after);
  void settle_gap(Duration gap, const Evidence& evidence, Duration referee_waited, bool replied);

  Instant start_;
  Duration longest_interval_;
  bool has_samples_ = false;
  bool wants_to_run_ = false;
  bool core_is_shared_ = false;
  Duration wall_{};

  Duration cpu_{};
  Duration cpu_seen_{};         // in processes while they lived
  Duration cpu_with_reaped_{};  // complete, but in the kernel's coarse steps

  Duration slept_{};
  // Two upper bounds on the sleep that is not yet settled.
  Duration gaps_less_waits_{};
  Duration gaps_not_proved_{};
  Duration last_referee_wait_{};

  std::int64_t faults_owed_ = 0;  // of children that have gone, and that no parent has shown as reaped
  bool has_lost_children_ = false;
};

}  // namespace beamref
