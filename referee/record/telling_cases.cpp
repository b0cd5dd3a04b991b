#include "record/telling_cases.hpp"

#include <algorithm>

#include "record/run.hpp"

namespace beamref {

void TellingCases::offer(const CaseRecord& record) {
  int interest = std::abs(margin_of_loss(record));
  if (about_first_bot_ && record.winner == 1) interest += most_turns;
  // One broken bot must not crowd out every real game.
  if (record.has_fault()) interest = ++faults_seen_ <= most_telling_cases / 2 ? 3 * most_turns : 0;

  const std::size_t place = std::ranges::upper_bound(interest_, interest, std::greater()) - interest_.begin();
  if (place == most_telling_cases) return;
  if (cases_.size() == most_telling_cases) {
    cases_.pop_back();
    interest_.pop_back();
  }
  cases_.insert(cases_.begin() + place, record);
  interest_.insert(interest_.begin() + place, interest);
}

}  // namespace beamref
