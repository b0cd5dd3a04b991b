#include "process/fair_clock.hpp"

#include <algorithm>

namespace beamref {
namespace {

using namespace std::chrono_literals;

constexpr Duration quick_move = 1ms;
constexpr Duration oldest_listing = 20ms;
constexpr Duration just_over = 100us;
constexpr int moves_under_suspicion = 64;

Duration cpu_of(const TreeSample& sample) {
  Duration cpu{};
  for (const auto& [pid, process] : sample.processes) cpu += process.cpu;
  return cpu;
}

}  // namespace

FairClock::FairClock(pid_t keeper, pid_t bot, const Placement& placement)
    : keeper_(keeper), check_interval_(placement.check_interval()) {
  last_.processes[bot] = {};
  last_.ended.referee_waited = own_time_queued();
  last_.began.time = last_.ended.time = Clock::now();
}

void FairClock::renew_baseline(Instant now) {
  const Duration cpu_before = cpu_of(last_);
  if (now - last_.began.time > oldest_listing) {
    last_ = sample_tree(keeper_);
  } else {
    refresh(last_);
  }
  if (cpu_of(last_) - cpu_before > quick_moves_ + quick_move) moves_until_quick_ = moves_under_suspicion;
  quick_moves_ = {};
}

Instant FairClock::start_move(Duration limit) {
  Instant now = Clock::now();
  // Whatever the bot has done since the baseline may be charged to this move, so that must be recent.
  if (now - last_.ended.time > std::min(quick_move, limit / 20)) {
    renew_baseline(now);
    now = last_.ended.time;
  }
  limit_ = limit;
  move_ = MoveAccount(now, check_interval_);
  next_check_ = now + std::min(check_interval_, limit + just_over);
  return move_start_ = now;
}

void FairClock::add_sample(bool replied) {
  TreeSample next = sample_tree(keeper_, last_);
  move_.add(last_, next, replied);
  last_ = std::move(next);
  quick_moves_ = {};
}

Duration FairClock::check() {
  add_sample(false);
  // At uneven times, so that a bot cannot arrange what the samples find.
  const Duration early = last_.ended.time.time_since_epoch().count() % 61 * check_interval_ / 128;
  next_check_ = last_.ended.time + std::min(check_interval_ - early, limit_ - move_.charge() + just_over);
  return move_.charge();
}

Duration FairClock::end_move(Instant now) {
  const Duration wall = now - move_start_;
  if (!move_.has_samples() && wall < std::min(quick_move, limit_)) {
    quick_moves_ += wall;
    moves_until_quick_ = std::max(moves_until_quick_ - 1, 0);
    return wall;
  }
  moves_until_quick_ = std::max(moves_until_quick_, 1);
  add_sample(true);
  return move_.charge();
}

}  // namespace beamref
