#include "process/move_account.hpp"

#include <algorithm>
#include <utility>

namespace beamref {
namespace {

using namespace std::chrono_literals;
using State = ThreadSample::State;

constexpr Duration none{};
constexpr Duration timer_slack = 5ms;
constexpr Duration longest_sample = 20ms;
constexpr Duration noticeable_wait = 1ms;
// At `nice -n 19`, beside one busy process, a bot gets a seventieth of its core.
constexpr int smallest_share = 1000;
constexpr Duration least_patience = 2min;

template <typename Value>
const Value* find_in(const std::map<pid_t, Value>& map, pid_t id) {
  const auto found = map.find(id);
  return found == map.end() ? nullptr : &found->second;
}

const ThreadSample* find_thread(const TreeSample& sample, pid_t pid, pid_t id) {
  const ProcessSample* process = find_in(sample.processes, pid);
  return process == nullptr ? nullptr : find_in(process->threads, id);
}

Reaped newly_reaped_orphans(const TreeSample& before, const TreeSample& after) {
  if (!before.orphans || !after.orphans) return {};
  return {after.orphans->cpu - before.orphans->cpu, after.orphans->page_faults - before.orphans->page_faults};
}

}  // namespace

struct MoveAccount::Interval {
  Duration wall{};     // without a suspension
  Duration blurred{};  // the part that the referee spent queued in the middle of a sample
  Duration outside{};  // suspended, or before the move: `before` saw CPU time that is not the move's
  Duration referee_waited{};
};

struct MoveAccount::Evidence {
  Duration waits{};  // that ended in the interval, summed over threads
  bool never_slept = false;
  bool wants_to_run = false;
  bool on_disk = false;
  // A thread takes the record of its waits with it when it ends.
  bool runnable_thread_ended = false;
  bool runnable_process_ended = false;
  bool ended_one_had_never_run = false;
};

MoveAccount::Interval MoveAccount::measure(const TreeSample& before, const TreeSample& after) const {
  Interval interval{.referee_waited = after.began.referee_waited - before.ended.referee_waited};
  interval.wall = after.began.time - std::max(before.ended.time, start_);
  const Duration overslept = interval.wall - interval.referee_waited - longest_interval_;
  if (overslept > timer_slack) {
    interval.wall -= overslept;
    interval.outside = overslept;
  }
  if (has_samples_) {
    interval.blurred = before.ended.referee_waited - before.began.referee_waited;
    interval.wall += std::min(before.ended.time - before.began.time, interval.blurred + longest_sample);
  } else {
    interval.outside += start_ - before.began.time;
  }
  return interval;
}

MoveAccount::Evidence MoveAccount::weigh(const TreeSample& before, const TreeSample& after) const {
  Evidence evidence;
  for (const auto& [pid, process] : after.processes) {
    for (const auto& [id, thread] : process.threads) {
      const ThreadSample* earlier = find_thread(before, pid, id);
      evidence.waits += std::max(none, thread.waited - (earlier == nullptr ? none : earlier->waited));
      evidence.wants_to_run |= thread.state == State::runnable;
      evidence.on_disk |= thread.state == State::on_disk;
      evidence.never_slept |= has_samples_ && earlier != nullptr && earlier->state == State::runnable &&
                              thread.state == State::runnable && thread.sleeps == earlier->sleeps;
    }
  }
  if (!has_samples_) return evidence;
  for (const auto& [pid, process] : before.processes) {
    for (const auto& [id, thread] : process.threads) {
      if (thread.state != State::runnable || find_thread(after, pid, id) != nullptr) continue;
      (after.processes.contains(pid) ? evidence.runnable_thread_ended : evidence.runnable_process_ended) =
          true;
      evidence.ended_one_had_never_run |= !thread.has_run;
    }
  }
  return evidence;
}

// Returns the interval's share.
Duration MoveAccount::add_cpu(const TreeSample& before, const TreeSample& after, const Interval& interval) {
  Duration seen{};
  Duration with_reaped = newly_reaped_orphans(before, after).cpu;
  for (const auto& [pid, process] : after.processes) {
    const ProcessSample* earlier = find_in(before.processes, pid);
    seen += std::max(none, process.cpu - (earlier == nullptr ? none : earlier->cpu));
    with_reaped += process.cpu + process.reaped.cpu;
  }
  for (const auto& [pid, process] : before.processes) with_reaped -= process.cpu + process.reaped.cpu;

  const auto within_move = [&](Duration cpu) {
    return cpu - std::clamp(cpu - interval.wall, none, interval.outside);
  };
  cpu_seen_ += within_move(seen);
  cpu_with_reaped_ += within_move(with_reaped);
  // User and system time are each cut to a whole step, so the total may be up to two steps out.
  const Duration cpu = std::max({cpu_, cpu_seen_, std::min(cpu_with_reaped_ - reaped_cpu_step, wall_),
                                 cpu_with_reaped_ - 2 * reaped_cpu_step});
  return cpu - std::exchange(cpu_, cpu);
}

// The kernel keeps no record of a child whose parent declines to reap it. Page faults show that this has
// happened where CPU time is too coarse to: a parent inherits the exact count of each child that it reaps.
void MoveAccount::look_for_lost_children(const TreeSample& before, const TreeSample& after) {
  std::int64_t inherited = newly_reaped_orphans(before, after).page_faults;
  for (const auto& [pid, process] : after.processes) {
    const ProcessSample* earlier = find_in(before.processes, pid);
    inherited += process.reaped.page_faults - (earlier == nullptr ? 0 : earlier->reaped.page_faults);
  }
  // A debt has one more sample in which to be paid, since a child may go after its parent has been read.
  has_lost_children_ |= inherited < faults_owed_;
  for (const auto& [pid, process] : before.processes) {
    if (!has_samples_ || after.processes.contains(pid)) continue;
    faults_owed_ += std::max<std::int64_t>(1, process.page_faults + process.reaped.page_faults);
  }
  faults_owed_ = std::max<std::int64_t>(0, faults_owed_ - inherited);
}

void MoveAccount::settle_gap(Duration gap, const Evidence& evidence, Duration referee_waited, bool replied) {
  core_is_shared_ |= evidence.ended_one_had_never_run ||
                     (gap > noticeable_wait && (evidence.never_slept || evidence.waits > noticeable_wait));
  gaps_less_waits_ += gap - evidence.waits;
  if (!evidence.never_slept) gaps_not_proved_ += gap;
  // A wait shows only once it is over, and one may have been going on since before this interval.
  if (evidence.never_slept && !replied) return;

  // Negative when CPU time shows late, and then carried forward.
  Duration sleep = std::min(std::max(gaps_less_waits_, none), gaps_not_proved_);
  // What a process did after its last sample may have been work, so that needs a sign of a queue as well.
  if (evidence.on_disk || evidence.runnable_thread_ended ||
      (evidence.runnable_process_ended && core_is_shared_))
    sleep = std::min(sleep, none);
  // The reply may have lain in the pipe while the referee was queued, on either side of the last check.
  Duration in_doubt = replied ? referee_waited + last_referee_wait_ : referee_waited;
  if (evidence.wants_to_run && !replied) in_doubt = std::max(in_doubt, gap);
  in_doubt = std::min(in_doubt, sleep);
  slept_ += sleep - in_doubt;
  gaps_less_waits_ = gaps_not_proved_ = in_doubt;
}

void MoveAccount::add(const TreeSample& before, const TreeSample& after, bool replied) {
  const Interval interval = measure(before, after);
  const Evidence evidence = weigh(before, after);
  wall_ += interval.wall;
  const Duration cpu = add_cpu(before, after, interval);
  look_for_lost_children(before, after);
  settle_gap(interval.wall - interval.blurred - cpu, evidence, interval.referee_waited, replied);
  last_referee_wait_ = interval.referee_waited;
  wants_to_run_ = evidence.wants_to_run;
  has_samples_ = true;
}

Duration MoveAccount::charge() const {
  // Its waits may have been for its own lost children, so they show nothing.
  return std::max(cpu_, has_lost_children_ ? wall_ : std::min(cpu_ + slept_, wall_));
}

bool MoveAccount::is_starved() const {
  return waited() > least_patience && waited() / smallest_share > charge();
}

}  // namespace beamref
