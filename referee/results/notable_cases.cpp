#include "results/notable_cases.hpp"

#include <algorithm>

#include "log/run.hpp"

namespace beamref {

void NotableCases::offer(const CaseRecord& record) {
  int interest = std::abs(margin_of_loss(record));
  if (about_first_bot_ && record.winner == 1) interest += most_turns;
  // One broken bot must not crowd out every real game.
  if (record.has_fault()) interest = ++faults_seen_ <= most_notable_cases / 2 ? 3 * most_turns : 0;

  const std::size_t place = std::ranges::upper_bound(interest_, interest, std::greater()) - interest_.begin();
  if (place == most_notable_cases) return;
  if (cases_.size() == most_notable_cases) {
    cases_.pop_back();
    interest_.pop_back();
  }
  cases_.insert(cases_.begin() + place, record);
  interest_.insert(interest_.begin() + place, interest);
}

}  // namespace beamref
