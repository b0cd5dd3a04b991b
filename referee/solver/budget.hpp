// When a search must stop.
#pragma once

#include <chrono>
#include <cstdint>

namespace beamref::solver {

struct Budget {
  using Clock = std::chrono::steady_clock;

  std::int64_t nodes = std::int64_t{1} << 62;  // left to spend
  Clock::time_point deadline = Clock::time_point::max();

  static Budget of_time(std::chrono::nanoseconds time) { return {.deadline = Clock::now() + time}; }

  bool timed() const { return deadline != Clock::time_point::max(); }
  bool spent() const { return nodes <= 0 || (timed() && Clock::now() >= deadline); }

  // Runs `work` on a share of what is left, and charges this budget with what it used.
  template <typename Work>
  void lend(double share, Work work) {
    Budget part{nodes - static_cast<std::int64_t>(nodes * (1 - share)), deadline};
    if (timed())
      part.deadline -= std::chrono::duration_cast<Clock::duration>((deadline - Clock::now()) * (1 - share));
    const std::int64_t lent = part.nodes;
    work(part);
    nodes -= lent - part.nodes;
  }
};

// Unwinds a search whose budget is spent.
struct SearchStopped {};

}  // namespace beamref::solver
