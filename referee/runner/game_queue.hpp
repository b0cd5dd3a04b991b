// What passes between the engine's thread and its jobs: games to play one way, and played ones the other.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "formats/case_plan.hpp"
#include "support/interrupt.hpp"

namespace beamref {

// A case from its plan until it is added to the run's state. A job touches only the games that it was handed.
struct OpenCase {
  CasePlan plan;
  CaseRecord record;
  int tasks_left = 0;        // guarded by the queue
  bool is_complete = false;  // for the engine's thread alone
};

struct GameTask {
  OpenCase* open_case = nullptr;
  std::optional<int> game;  // or both, in step
};

class GameQueue {
 public:
  explicit GameQueue(StopFlag& stop) : stop_(stop) {}

  // For the engine's thread.
  void offer(const std::vector<GameTask>& tasks, bool longest_first);
  std::size_t games_offered() const;
  // The cases whose games are all in. Waits for one, for at most `patience`.
  std::vector<OpenCase*> collect_played(Duration patience);
  std::exception_ptr failure() const;

  // For jobs. Waits for a task, and returns nothing once the queue is closed. It is of another game
  // than `unwanted_game` if that delays no longer one.
  std::optional<GameTask> take(std::optional<int> unwanted_game);
  void hand_in(GameTask task);

  // For either. Raises the stop flag, and keeps the first failure.
  void close(const std::exception_ptr& failure = nullptr);

 private:
  StopFlag& stop_;
  mutable std::mutex mutex_;
  std::condition_variable has_offers_;
  std::condition_variable has_played_;
  std::deque<GameTask> offered_;
  bool is_longest_first_ = false;
  std::vector<OpenCase*> played_;
  Instant next_wake_;
  std::exception_ptr failure_;
};

}  // namespace beamref
