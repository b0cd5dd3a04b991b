// The report for a terminal, in three parts so that a live run can print it as it goes.
#pragma once

#include "formats/run_state.hpp"
#include "support/output.hpp"

namespace beamref {

std::string table_text(Table table, const Style& style);

// The detail and the end of the standard error, indented to stand under a heading.
std::string fault_body(const Fault& fault, const Style& style);

class TextReport {
 public:
  TextReport(const RunState& state, Style style);

  std::string opening() const;
  // If the format lists its cases, a row and the case's faults. Otherwise just first_faults.
  std::string on_case(const CaseRecord& record);
  // Those of the case's faults that are among a bot's first few.
  std::string first_faults(const CaseRecord& record);
  std::string closing() const;

 private:
  bool lists_cases() const { return state_.format().traits().lists_cases; }
  std::string row(const std::array<std::string_view, 6>& cells) const;
  std::string fault_text(const CaseRecord& record, int game, const Fault& fault) const;

  const RunState& state_;
  const Results& results_ = state_.results();
  Style style_;
  std::vector<std::string> names_;  // safe to print
  std::array<int, 6> widths_{};
  std::vector<int> faults_shown_;
};

}  // namespace beamref
