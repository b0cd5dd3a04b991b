#include "runner/silent_bots.hpp"

#include <future>

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "runner/diagnosis.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::optional<Fault> try_out(Seat& seat, int bot) try {
  std::optional<Fault> fault;
  for (const Tier tier : {Tier::small, Tier::large}) {
    for (const Role role : {Role::defender, Role::attacker}) {
      const std::uint32_t seed = rules_of(tier).side + static_cast<int>(role);
      seat.begin_game(bot, seed);
      fault = seat.ask(state_text(generate_map(tier, seed), role)).fault;
      if (fault) fault->error_tail = valid_utf8(seat.process()->error_tail());
      seat.send_away();
      if (!fault) return std::nullopt;
    }
  }
  return fault;
} catch (const CannotLaunch& problem) {
  return diagnose_unusable(problem.what());
}

}  // namespace

void forfeit_silent_bots(BotHost& host) {
  std::atomic<int> next = 0;
  const auto work = [&](int job) {
    Seat& seat = host.seat(job, 0);
    pin_to_core(seat.placement().core);
    for (int bot = next++; bot < host.bots(); bot = next++) {
      if (!host.forfeit_of(bot)) host.forfeit_of(bot) = try_out(seat, bot);
    }
  };
  std::vector<std::future<void>> jobs;
  jobs.reserve(host.jobs());
  for (int job = 0; job < host.jobs(); ++job) jobs.push_back(std::async(std::launch::async, work, job));
  for (std::future<void>& job : jobs) {
    job.get();
  }
}

}  // namespace beamref
