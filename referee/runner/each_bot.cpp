#include "runner/each_bot.hpp"

#include <atomic>
#include <future>

namespace beamref {

void for_each_bot(BotHost& host, const std::function<void(Seat&, int)>& work) {
  std::atomic<int> next = 0;
  const auto take_bots = [&](int job) {
    Seat& seat = host.seat(job, 0);
    pin_to_core(seat.placement().core);
    for (int bot = next++; bot < host.bots(); bot = next++) work(seat, bot);
  };
  std::vector<std::future<void>> jobs;
  jobs.reserve(host.jobs());
  for (int job = 0; job < host.jobs(); ++job) jobs.push_back(std::async(std::launch::async, take_bots, job));
  for (std::future<void>& job : jobs) job.get();
}

}  // namespace beamref
