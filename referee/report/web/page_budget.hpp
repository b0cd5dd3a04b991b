// What fits on a page of under 1 MB: which cases, and how much of what their bots wrote.
#pragma once

#include <limits>
#include <span>

#include "log/case_record.hpp"

namespace beamref {

// A limit on each reply, each turn's standard error and each fault's text, in bytes as the page holds them.
class TextLimit {
 public:
  TextLimit() = default;
  explicit TextLimit(std::size_t bytes) : bytes_(bytes) {}

  // Both cut between characters.
  std::string_view head(std::string_view text) const;
  std::string_view tail(std::string_view text) const;

 private:
  std::size_t bytes_ = std::numeric_limits<std::size_t>::max();
};

struct PageBudget {
  std::span<const CaseRecord> cases;
  TextLimit text_limit;
};

// Takes as many of `cases` as fit, from the first. The longest texts are then cut to one length, so that
// every turn keeps something.
PageBudget budget_for(std::span<const CaseRecord> cases);

}  // namespace beamref
