#include "support/parallel.hpp"

#include <future>
#include <vector>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace beamref {

void share_out(std::size_t count, int threads, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto take_turns = [&](int thread) {
    try {
      for (std::size_t index = next++; index < count && !interrupt_flag(); index = next++)
        work(index, thread);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> running;
  running.reserve(threads);
  for (int thread = 0; thread < threads; ++thread)
    running.push_back(std::async(std::launch::async, take_turns, thread));
  for (std::future<void>& thread : running) thread.get();
  if (interrupt_flag()) throw Interrupted();
}

}  // namespace beamref
