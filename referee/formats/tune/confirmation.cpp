#include "formats/tune/confirmation.hpp"

#include "formats/tune/settings.hpp"

namespace beamref {

int half_points_in(const CaseRecord& record) {
  if (record.first_fault_of(0) != nullptr) return 0;
  if (record.first_fault_of(1) != nullptr) return 2;
  return record.winner ? 2 - 2 * *record.winner : 1;
}

void Confirmation::add(const CaseRecord& record) {
  const int half_points = half_points_in(record);
  if (record.bots[0] == tuned_bot) {
    tuned_half_points_ = half_points;
    faults_ += record.first_fault_of(0) != nullptr ? 1 : 0;
    if (has_pool_) return;
  }
  const int grade = has_pool_ ? even_grade + tuned_half_points_ - half_points : 2 * half_points;
  ++by_tier_[static_cast<int>(record.tier)].counts[grade];
  ++maps_;
}

Elo Confirmation::gain() const {
  // The tiers are played in the shares in which they count.
  std::vector<Stratum> strata;
  for (const Stratum& tier : by_tier_) {
    if (tier.samples() > 0) strata.push_back({static_cast<double>(tier.samples()) / maps_, tier.counts});
  }
  return elo_interval(strata, has_pool_ ? EloScale::paired : EloScale::head_to_head);
}

}  // namespace beamref
