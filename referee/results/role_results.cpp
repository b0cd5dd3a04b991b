#include "results/role_results.hpp"

namespace beamref {

void GameLengths::add(const GameRecord& game) {
  ++games_;
  cleared_ += game.ending == GameEnding::cleared ? 1 : 0;
  if (game.turns >= std::ssize(games_by_turns_)) games_by_turns_.resize(game.turns + 1);
  ++games_by_turns_[game.turns];
}

int GameLengths::median_turns() const {
  int turns = 0;
  for (std::int64_t so_far = games_by_turns_[0]; 2 * so_far < games_;) so_far += games_by_turns_[++turns];
  return turns;
}

void RoleResults::add(const CaseRecord& record) {
  const int tier = static_cast<int>(record.tier);
  for (const int side : {0, 1}) {
    const GameRecord& game = record.games[side];
    if (game.ending == GameEnding::fault && !game.faults.empty()) {
      const int at_fault = game.faults.back().side;
      ++faults_[record.bots[at_fault]][static_cast<int>(at_fault == side ? Role::attacker : Role::defender)];
    }
    if (record.in_step || game.ending == GameEnding::fault) continue;
    const int attacker = record.bots[side];
    const int defender = record.bots[1 - side];
    by_bot_[attacker][static_cast<int>(Role::attacker)][tier].add(game);
    by_bot_[defender][static_cast<int>(Role::defender)][tier].add(game);
    if (by_bot_.size() <= most_bots_by_opponent)
      by_attacker_and_defender_[{attacker, defender}][tier].add(game);
  }
}

const LengthsByTier* RoleResults::against(int bot, Role role, int opponent) const {
  const auto met = by_attacker_and_defender_.find(role == Role::attacker ? std::pair(bot, opponent)
                                                                         : std::pair(opponent, bot));
  return met == by_attacker_and_defender_.end() ? nullptr : &met->second;
}

}  // namespace beamref
