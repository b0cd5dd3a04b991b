// The cases of a run that are most worth a look. Each bot has its own, so that none can crowd out another's.
#pragma once

#include "results/case_outline.hpp"

namespace beamref {

class NotableCases {
 public:
  explicit NotableCases(std::size_t bots);

  void offer(const CaseRecord& record, const CaseOutline& outline);

  // Those that were lost on turns, the widest first.
  const std::vector<CaseOutline>& worst_losses(int bot) const { return by_bot_[bot].losses; }
  const std::vector<CaseOutline>& first_faults(int bot) const { return by_bot_[bot].faults; }

  // The bots take turns: each one's worst loss and first fault, then its slowest move and next loss, and so
  // on, with a fault for every few losses. A case may come more than once.
  std::vector<CaseOutline> in_turn() const;

 private:
  struct OfBot {
    std::vector<CaseOutline> losses;
    std::vector<CaseOutline> faults;
    std::optional<CaseOutline> slowest_case;
    Duration slowest{};
  };

  std::size_t most_losses_;
  std::vector<OfBot> by_bot_;
};

}  // namespace beamref
