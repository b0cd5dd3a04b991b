// What is remembered of the cases themselves, in a bounded space however long the run.
#pragma once

#include "results/case_outline.hpp"
#include "results/notable_cases.hpp"

namespace beamref {

class CaseSamples {
 public:
  explicit CaseSamples(bool about_first_bot) : notable_(about_first_bot) {}

  void add(const CaseRecord& record);

  const std::vector<CaseRecord>& notable() const { return notable_.cases(); }
  // Of the first cases.
  const std::vector<CaseOutline>& outlines() const { return outlines_; }

  // In every case, each bot played as the other did.
  bool play_was_mirrored() const { return !outlines_.empty() && mirrored_; }
  // Several cases, all with the same map and moves.
  bool cases_were_identical() const { return outlines_.size() > 1 && identical_; }

 private:
  NotableCases notable_;
  std::vector<CaseOutline> outlines_;
  bool mirrored_ = true;
  bool identical_ = true;
};

}  // namespace beamref
