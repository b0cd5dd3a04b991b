// How the threads of a proof share a budget and keep out of each other's way.
#pragma once

#include <array>
#include <atomic>

#include "solver/budget.hpp"

namespace beamref::solver {

class Team {
 public:
  explicit Team(const Budget& budget) : nodes_left_(budget.nodes), deadline_(budget.deadline) {}

  std::int64_t nodes_left() const { return nodes_left_; }
  void dismiss() { dismissed_ = true; }

  // Charges a thread's latest nodes, and says whether it may go on.
  bool charge(int nodes) { return !Budget{nodes_left_ -= nodes, deadline_}.spent() && !dismissed_; }

  // Whether some thread is on this task. A wrong answer only changes the order of the work.
  bool is_taken(std::uint64_t task) const { return tasks_[task % tasks_.size()].load(relaxed) == task; }
  void take(std::uint64_t task) { tasks_[task % tasks_.size()].store(task, relaxed); }
  void release(std::uint64_t task) { tasks_[task % tasks_.size()].store(0, relaxed); }

 private:
  static constexpr auto relaxed = std::memory_order_relaxed;

  std::atomic<std::int64_t> nodes_left_;
  Budget::Clock::time_point deadline_;
  std::atomic<bool> dismissed_ = false;
  std::array<std::atomic<std::uint64_t>, 1024> tasks_{};
};

}  // namespace beamref::solver
