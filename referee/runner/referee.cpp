#include "runner/referee.hpp"

#include "runner/game.hpp"

namespace beamref {

void Referee::begin_job(int job) { pin_to_core(host_.seat(job, 0).placement().core); }

GameRecord Referee::play_game(int job, const CasePlan& plan, int game) {
  Game played(host_, seats(job, 0), plan, game, max_turns_);
  played.play_out();
  for (const int bot : plan.bots) host_.lineup().require_as_frozen(bot);
  return played.finish();
}

std::array<GameRecord, 2> Referee::play_in_step(int job, const CasePlan& plan) {
  // Reused processes change roles.
  const int first_table = host_.seat(job, 0).last_role() == Role::defender ? 0 : 1;
  Game first(host_, seats(job, first_table), plan, 0, max_turns_);
  Game second(host_, seats(job, 1 - first_table), plan, 1, max_turns_);
  while (!first.is_over() && !second.is_over()) {
    first.play_turn();
    second.play_turn();
  }
  // After a fault, the result depends on whether the other bot faults too.
  if (first.has_fault() || second.has_fault()) {
    first.play_out();
    second.play_out();
  }
  for (const int bot : plan.bots) host_.lineup().require_as_frozen(bot);
  return {first.finish(), second.finish()};
}

}  // namespace beamref
