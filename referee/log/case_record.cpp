#include "log/case_record.hpp"

#include <algorithm>

namespace beamref {
namespace {

// A game that was ended early would have taken longer than the other.
int least_turns(const GameRecord& game) { return game.turns + (game.ending == GameEnding::decided ? 1 : 0); }

}  // namespace

std::vector<const Fault*> GameRecord::distinct_faults() const {
  std::vector<const Fault*> distinct;
  for (const Fault& fault : faults) {
    const auto is_alike = [&](const Fault* other) {
      return other->side == fault.side && other->kind == fault.kind;
    };
    if (std::ranges::none_of(distinct, is_alike)) distinct.push_back(&fault);
  }
  return distinct;
}

void decide_case(CaseRecord& record, bool lenient) {
  BySide<bool> forfeits{};
  for (const GameRecord& game : record.games) {
    if (!lenient) {
      for (const Fault& fault : game.faults) forfeits[fault.side] = true;
    } else if (game.ending == GameEnding::fault && !game.faults.empty()) {
      // No substitute moves for an entry that could not be started.
      forfeits[game.faults.back().side] = true;
    }
  }
  const BySide<int> turns{least_turns(record.games[0]), least_turns(record.games[1])};
  record.winner.reset();
  if (forfeits[0] && forfeits[1]) {
    record.reason = CaseReason::both_forfeited;
  } else if (forfeits[0] || forfeits[1]) {
    record.reason = CaseReason::forfeit;
    record.winner = forfeits[0] ? 1 : 0;
  } else if (turns[0] == turns[1]) {
    record.reason = CaseReason::equal_turns;
  } else {
    record.reason = CaseReason::fewer_turns;
    record.winner = turns[0] < turns[1] ? 0 : 1;
  }
}

}  // namespace beamref
