// Keeps the few cases of a long run that are most worth a look, and all of a short one.
#pragma once

#include "log/case_record.hpp"

namespace beamref {

inline constexpr std::size_t most_notable_cases = 42;

// By how many turns side 0 lost. Negative if it won.
inline int margin_of_loss(const CaseRecord& record) { return record.games[0].turns - record.games[1].turns; }

class NotableCases {
 public:
  // In a tournament, no bot's losses matter more than another's.
  explicit NotableCases(bool about_first_bot) : about_first_bot_(about_first_bot) {}

  void offer(const CaseRecord& record);

  // The most telling first: early faults, then the first bot's widest losses, then the widest other results.
  const std::vector<CaseRecord>& cases() const { return cases_; }

 private:
  bool about_first_bot_;
  std::size_t faults_seen_ = 0;
  std::vector<CaseRecord> cases_;
  std::vector<int> interest_;
};

}  // namespace beamref
