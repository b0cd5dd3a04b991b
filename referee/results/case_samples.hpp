// What is remembered of the cases themselves, in a bounded space however long the run.
#pragma once

#include <map>

#include "results/case_outline.hpp"
#include "results/notable_cases.hpp"

namespace beamref {

// By kind_of.
using CaseCounts = std::map<CaseOutline, std::int64_t>;

class CaseSamples {
 public:
  explicit CaseSamples(std::size_t bots) : notable_(bots) {}

  void add(const CaseRecord& record, bool scored);

  const NotableCases& notable() const { return notable_; }
  // Its number is 0 before any case.
  const CaseOutline& last() const { return last_; }
  // Of the first cases.
  const std::vector<CaseOutline>& outlines() const { return outlines_; }
  bool has_every_outline() const { return later_counts_ && later_counts_->empty(); }
  // Of the cases after those. Nothing if they are of too many kinds, as in a tournament of a hundred.
  const std::optional<CaseCounts>& later_counts() const { return later_counts_; }

  // In every case, each bot played as the other did.
  bool play_was_mirrored() const { return !outlines_.empty() && mirrored_; }
  // Several cases, all with the same map and moves.
  bool cases_were_identical() const { return outlines_.size() > 1 && identical_; }

 private:
  NotableCases notable_;
  CaseOutline last_;
  std::vector<CaseOutline> outlines_;
  std::optional<CaseCounts> later_counts_ = CaseCounts();
  std::array<std::string, 3> first_play_;  // the first case's map and moves
  bool mirrored_ = true;
  bool identical_ = true;
};

}  // namespace beamref
