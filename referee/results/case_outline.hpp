// A case without its map, moves and output: small enough to keep thousands of.
#pragma once

#include "log/case_record.hpp"

namespace beamref {

inline constexpr std::size_t most_case_outlines = 2000;

struct GameOutline {
  struct FirstFault {
    FaultKind kind;
    int side;
    int turn;
  };

  int turns = 0;
  std::optional<FirstFault> fault;
};

struct CaseOutline {
  std::int64_t number = 0;
  Tier tier = Tier::small;
  BySide<int> bots{};
  std::optional<int> winner;
  std::array<GameOutline, 2> games;
};

inline CaseOutline outline_of(const CaseRecord& record) {
  CaseOutline outline{record.number, record.tier, record.bots, record.winner};
  for (const int game : {0, 1}) {
    const GameRecord& played = record.games[game];
    outline.games[game].turns = played.turns;
    if (played.faults.empty()) continue;
    const Fault& fault = played.faults.front();
    outline.games[game].fault = {fault.kind, fault.side, fault.turn};
  }
  return outline;
}

}  // namespace beamref
