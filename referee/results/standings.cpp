#include "results/standings.hpp"

#include <algorithm>

namespace beamref {

Score TierScores::total() const {
  Score sum;
  for (const Score& score : by_tier) sum += score;
  return sum;
}

std::int64_t TierScores::points() const {
  return points(Tier::small) + points(Tier::medium) + points(Tier::large);
}

TierScores TierScores::mirrored() const {
  return {{by_tier[0].mirrored(), by_tier[1].mirrored(), by_tier[2].mirrored()}};
}

void Standings::add_effort(const CaseRecord& record) {
  for (const GameRecord& game : record.games) {
    for (const int side : {0, 1}) {
      Standing& standing = standings_[record.bots[side]];
      const Effort& effort = game.effort[side];
      ++standing.games;
      standing.valid_moves += effort.valid_moves;
      standing.think += effort.think;
      standing.waited += effort.waited;
      standing.peak_memory = std::max(standing.peak_memory, effort.peak_memory);
      if (effort.slowest <= standing.slowest) continue;
      standing.slowest = effort.slowest;
      standing.slowest_case = record.number;
      standing.slowest_turn = effort.slowest_turn;
    }
    for (const Fault& fault : game.faults) {
      Standing& standing = standings_[record.bots[fault.side]];
      if (standing.faults++ > 0) continue;
      standing.first_fault = fault;
      standing.first_fault_case = record.number;
    }
  }
}

void Standings::add_score(const CaseRecord& record) {
  const int tier = static_cast<int>(record.tier);
  ++cases_;
  turns_ += record.games[0].turns + record.games[1].turns;
  for (const int side : {0, 1}) standings_[record.bots[side]].scores.by_tier[tier] += score_of(record, side);
  const int first = record.bots[0] < record.bots[1] ? 0 : 1;
  meetings_[{record.bots[first], record.bots[1 - first]}].by_tier[tier] += score_of(record, first);
}

std::optional<TierScores> Standings::between(int bot, int opponent) const {
  const auto met = meetings_.find({std::min(bot, opponent), std::max(bot, opponent)});
  if (met == meetings_.end()) return std::nullopt;
  return bot < opponent ? met->second : met->second.mirrored();
}

}  // namespace beamref
