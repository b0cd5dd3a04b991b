// A case without its map, moves and output: small enough to keep a million of.
#pragma once

#include <compare>

#include "log/case_record.hpp"

namespace beamref {

struct GameOutline {
  struct FirstFault {
    FaultKind kind = FaultKind::crash;
    std::uint8_t side = 0;
    std::int16_t turn = 0;

    friend auto operator<=>(const FirstFault&, const FirstFault&) = default;
  };

  std::int16_t turns = 0;
  GameEnding ending = GameEnding::turn_limit;
  std::optional<FirstFault> fault;

  friend auto operator<=>(const GameOutline&, const GameOutline&) = default;
};

struct CaseOutline {
  std::int64_t number = 0;
  BySide<int> bots{};
  std::optional<int> winner;
  Tier tier = Tier::small;
  CaseReason reason = CaseReason::equal_turns;
  bool scored = true;  // or else its run left it out
  BySide<bool> faulted{};
  std::array<GameOutline, 2> games;

  friend auto operator<=>(const CaseOutline&, const CaseOutline&) = default;
};

CaseOutline outline_of(const CaseRecord& record, bool scored);

// Only who played, on which tier, with what result, and whether there was a fault.
CaseOutline kind_of(const CaseOutline& outline);

}  // namespace beamref
