#include "process/fair_clock.hpp"

#include <unistd.h>

#include <algorithm>

#include "process/process_tree.hpp"

namespace beamref {
namespace {

using namespace std::chrono_literals;

constexpr Duration quick_move = 1ms;
constexpr Duration oldest_baseline = 20ms;
constexpr Duration timer_slack = 5ms;
constexpr Duration reaped_rounding = 10ms;
constexpr Duration none{};

}  // namespace

FairClock::FairClock(pid_t keeper, const Placement& placement)
    : keeper_(keeper), check_interval_(placement.check_interval()) {
  last_.time = last_move_end_ = Clock::now();
}

FairClock::Sample FairClock::sample(Instant now) const {
  Sample taken{.time = now, .referee_queued = time_queued(::getpid(), ::gettid())};
  for (const TreeMember& member : descendants_of(keeper_)) {
    taken.cpu[member.pid] = cpu_time(member.pid);
    for (const pid_t thread : member.threads) {
      const ThreadStatus status = thread_status(member.pid, thread);
      taken.wants_to_run = taken.wants_to_run || status.wants_to_run;
      if (thread == member.pid) taken.reaped_cpu += status.reaped_cpu;
      taken.queued += time_queued(member.pid, thread);
      taken.threads_key = taken.threads_key * 4'194'319 + thread;
    }
  }
  return taken;
}

Instant FairClock::start_move() {
  Instant now = Clock::now();
  // The baseline must not hold what the bot did during the opponent's turn.
  if (now - last_move_end_ > quick_move || now - last_.time > oldest_baseline) {
    last_ = sample(now);
    unsampled_ = none;
    now = Clock::now();
  }
  move_ = {};
  return move_start_ = now;
}

void FairClock::account(Instant now, bool replied) {
  Sample next = sample(now);
  Duration wall = now - std::max(last_.time, move_start_);
  Duration cpu = -unsampled_;
  Duration cpu_with_reaped = next.reaped_cpu - last_.reaped_cpu - unsampled_;
  for (const auto& [pid, used] : next.cpu) {
    const auto before = last_.cpu.find(pid);
    cpu += std::max(none, used - (before == last_.cpu.end() ? none : before->second));
    cpu_with_reaped += used;
  }
  for (const auto& [pid, used] : last_.cpu) cpu_with_reaped -= used;
  cpu = std::max(cpu, none);

  // Before a process's first sample, what the referee's thread had queued is not known.
  const bool has_baseline = !last_.cpu.empty();
  const Duration referee_queued = has_baseline ? next.referee_queued - last_.referee_queued : none;
  if (wall - referee_queued > check_interval_ + timer_slack) {
    // The referee overslept with no queue to blame: it was suspended, and so perhaps was the bot.
    wall = check_interval_ + referee_queued;
    cpu = cpu_with_reaped = std::min(cpu, wall);
    move_.sleep_is_known = false;
  }
  // A thread that has gone takes the record of its queueing with it, and that would pass for sleep.
  if (has_baseline ? next.threads_key != last_.threads_key : replied) move_.sleep_is_known = false;

  move_.wall += wall;
  move_.cpu += cpu;
  move_.cpu_with_reaped += cpu_with_reaped;
  move_.maybe_slept += wall - cpu - std::max(none, next.queued - last_.queued);
  // A wait for a core shows only once it is over, so sleep is settled when none can be going on.
  if (replied) {
    const bool was_asleep = !move_.sampled || !last_.wants_to_run;
    if (move_.sleep_is_known && was_asleep) move_.slept += std::max(none, move_.maybe_slept - referee_queued);
  } else if (!next.wants_to_run) {
    if (move_.sleep_is_known) move_.slept += std::max(none, move_.maybe_slept);
    move_.maybe_slept = none;
    move_.sleep_is_known = true;
  }
  move_.sampled = true;
  last_ = std::move(next);
  unsampled_ = none;
}

Duration FairClock::charge() const {
  return std::max(move_.cpu + move_.slept, std::min(move_.cpu_with_reaped - reaped_rounding, move_.wall));
}

Duration FairClock::check(Instant now) {
  account(now, false);
  return charge();
}

Duration FairClock::end_move(Instant now, Duration limit) {
  const Duration wall = now - move_start_;
  if (!move_.sampled && wall < std::min(quick_move, limit)) {
    unsampled_ += wall;
    last_move_end_ = now;
    return wall;
  }
  account(now, true);
  last_move_end_ = Clock::now();
  return charge();
}

}  // namespace beamref
