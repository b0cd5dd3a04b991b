// When a search must stop.
#pragma once

#include <chrono>
#include <cstdint>
#include <limits>

namespace beamref {

struct Budget {
  using Clock = std::chrono::steady_clock;

  std::int64_t nodes = std::numeric_limits<std::int64_t>::max();  // left to spend
  Clock::time_point deadline = Clock::time_point::max();

  static Budget of_time(std::chrono::nanoseconds time) { return {.deadline = Clock::now() + time}; }

  bool timed() const { return deadline != Clock::time_point::max(); }
  bool spent() const { return nodes <= 0 || (timed() && Clock::now() >= deadline); }

  // Runs `work` on a part of what is left, and charges this budget with what it used.
  template <typename Work>
  void lend(int percent, Work work) {
    Budget part{nodes / 100 * percent + nodes % 100 * percent / 100, deadline};
    if (timed()) part.deadline -= (deadline - Clock::now()) / 100 * (100 - percent);
    const std::int64_t lent = part.nodes;
    work(part);
    nodes -= lent - part.nodes;
  }
};

// Unwinds a search whose budget is spent.
struct SearchStopped {};

}  // namespace beamref
