// The test of the tuned values against the start, on maps that tuning never saw.
#pragma once

#include "log/case_record.hpp"
#include "stats/elo_interval.hpp"

namespace beamref {

class Confirmation {
 public:
  // Against a pool, the tuned values and then the start meet the same bot on each map.
  Confirmation(Values tuned, bool has_pool) : tuned_(std::move(tuned)), has_pool_(has_pool) {}

  void add(const CaseRecord& record);

  const Values& tuned() const { return tuned_; }
  std::int64_t maps() const { return maps_; }
  // Cases in which the tuned values did.
  std::int64_t faults() const { return faults_; }
  Elo gain() const;

 private:
  Values tuned_;
  bool has_pool_;
  std::array<Stratum, all_tiers.size()> by_tier_;
  int tuned_half_points_ = 0;  // on the map that the start has yet to play
  std::int64_t maps_ = 0;
  std::int64_t faults_ = 0;
};

// 0, 1 or 2, of side 0. A side that faults has lost, even under --lenient.
int half_points_in(const CaseRecord& record);

}  // namespace beamref
