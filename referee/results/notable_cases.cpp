#include "results/notable_cases.hpp"

#include <algorithm>

namespace beamref {
namespace {

constexpr std::size_t losses_for_each_fault = 4;

int margin_of(const CaseOutline& outline) {
  return std::abs(outline.games[0].turns - outline.games[1].turns);
}

}  // namespace

NotableCases::NotableCases(std::size_t bots)
    : most_losses_(std::clamp<std::size_t>(600 / std::max<std::size_t>(bots, 1), 2, 100)), by_bot_(bots) {}

void NotableCases::offer(const CaseRecord& record, const CaseOutline& outline) {
  for (const int side : {0, 1}) {
    auto& [losses, faults, slowest_case, slowest] = by_bot_[outline.bots[side]];
    if (outline.faulted[side] && faults.size() * losses_for_each_fault < most_losses_)
      faults.push_back(outline);
    for (const GameRecord& game : record.games) {
      if (game.effort[side].slowest <= slowest) continue;
      slowest = game.effort[side].slowest;
      slowest_case = outline;
    }
    if (outline.winner != 1 - side || outline.reason != CaseReason::fewer_turns) continue;
    losses.insert(std::ranges::upper_bound(losses, margin_of(outline), std::greater(), margin_of), outline);
    if (losses.size() > most_losses_) losses.pop_back();
  }
}

std::vector<CaseOutline> NotableCases::in_turn() const {
  std::vector<CaseOutline> cases;
  for (std::size_t round = 0; round < most_losses_; ++round) {
    for (const OfBot& bot : by_bot_) {
      const std::size_t fault = round / losses_for_each_fault;
      if (round == 1 && bot.slowest_case) cases.push_back(*bot.slowest_case);
      if (round < bot.losses.size()) cases.push_back(bot.losses[round]);
      if (round % losses_for_each_fault == 0 && fault < bot.faults.size()) cases.push_back(bot.faults[fault]);
    }
  }
  return cases;
}

}  // namespace beamref
