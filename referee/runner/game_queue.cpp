#include "runner/game_queue.hpp"

#include <algorithm>
#include <utility>

namespace beamref {
namespace {

// Larger boards take more turns, and longer thought.
int expected_length(const GameTask& task) {
  const Board& board = task.open_case->plan.board;
  return board.width() * board.height() * (task.game ? 1 : 2);
}

}  // namespace

void GameQueue::offer(const std::vector<GameTask>& tasks, bool longest_first) {
  if (tasks.empty()) return;
  const std::lock_guard lock(mutex_);
  offered_.insert(offered_.end(), tasks.begin(), tasks.end());
  is_longest_first_ = longest_first;
  if (longest_first) std::ranges::stable_sort(offered_, std::greater(), expected_length);
  has_offers_.notify_all();
}

std::size_t GameQueue::games_offered() const {
  const std::lock_guard lock(mutex_);
  return offered_.size();
}

std::vector<OpenCase*> GameQueue::collect_played(Duration patience) {
  std::unique_lock lock(mutex_);
  has_played_.wait_for(lock, patience, [&] { return !played_.empty() || stop_; });
  return std::exchange(played_, {});
}

std::exception_ptr GameQueue::failure() const {
  const std::lock_guard lock(mutex_);
  return failure_;
}

std::optional<GameTask> GameQueue::take(std::optional<int> unwanted_game) {
  std::unique_lock lock(mutex_);
  has_offers_.wait(lock, [&] { return !offered_.empty() || stop_; });
  if (stop_) return std::nullopt;
  auto chosen = std::ranges::find_if(
      offered_, [&](const GameTask& task) { return !task.game || task.game != unwanted_game; });
  if (chosen == offered_.end() ||
      (is_longest_first_ && expected_length(*chosen) < expected_length(offered_.front())))
    chosen = offered_.begin();
  const GameTask task = *chosen;
  offered_.erase(chosen);
  return task;
}

void GameQueue::hand_in(GameTask task) {
  std::unique_lock lock(mutex_);
  if (--task.open_case->tasks_left > 0) return;
  played_.push_back(task.open_case);
  // Waking the engine's thread for each of the quickest cases would cost a good part of their time.
  const Instant now = Clock::now();
  if (!offered_.empty() && now < next_wake_) return;
  next_wake_ = now + std::chrono::milliseconds(1);
  lock.unlock();
  has_played_.notify_one();
}

void GameQueue::close(const std::exception_ptr& failure) {
  const std::lock_guard lock(mutex_);
  if (!failure_) failure_ = failure;
  stop_.raise();
  has_offers_.notify_all();
  has_played_.notify_all();
}

}  // namespace beamref
