#include "results/case_outline.hpp"

namespace beamref {

CaseOutline outline_of(const CaseRecord& record, bool scored) {
  CaseOutline outline{record.number, record.bots,   scored ? record.winner : std::nullopt,
                      record.tier,   record.reason, scored};
  for (const int side : {0, 1}) {
    const GameRecord& played = record.games[side];
    outline.faulted[side] = record.first_fault_of(side) != nullptr;
    outline.games[side] = {static_cast<std::int16_t>(played.turns), played.ending};
    if (played.faults.empty()) continue;
    const Fault& fault = played.faults.front();
    outline.games[side].fault = {fault.kind, static_cast<std::uint8_t>(fault.side),
                                 static_cast<std::int16_t>(fault.turn)};
  }
  return outline;
}

CaseOutline kind_of(const CaseOutline& outline) {
  CaseOutline kind{0, outline.bots, outline.winner, outline.tier, outline.reason, outline.scored};
  if (outline.faulted[0] || outline.faulted[1]) kind.games[0].fault = GameOutline::FirstFault{};
  return kind;
}

}  // namespace beamref
