#include "runner/silent_bots.hpp"

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "runner/diagnosis.hpp"
#include "support/parallel.hpp"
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
  share_out(host.bots(), host.jobs(), [&](int bot, int job) {
    Seat& seat = host.seat(job, 0);
    pin_to_core(seat.placement().core);
    if (!host.forfeit_of(bot)) host.forfeit_of(bot) = try_out(seat, bot);
  });
}

}  // namespace beamref
