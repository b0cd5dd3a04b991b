// The report for a terminal, in three parts so that a live run can print it as it goes.
#pragma once

#include "results/results.hpp"
#include "support/output.hpp"

namespace beamref {

// The detail and the end of the standard error, indented to stand under a heading.
std::string fault_body(const Fault& fault, const Style& style);

class TextReport {
 public:
  TextReport(const Results& results, fs::path folder, Style style);

  std::string opening() const;
  // For match and suite, a row and the case's faults. For the longer runs, just first_faults.
  std::string on_case(const CaseRecord& record);
  // Those of the case's faults that are among a bot's first few.
  std::string first_faults(const CaseRecord& record);
  std::string closing() const;

 private:
  bool lists_cases() const;
  std::string row(const std::array<std::string_view, 6>& cells) const;
  std::string fault_text(const CaseRecord& record, int game, const Fault& fault) const;

  const Results& results_;
  fs::path folder_;
  Style style_;
  std::vector<std::string> names_;  // safe to print
  std::array<int, 6> widths_{};
  std::vector<int> faults_shown_;
};

}  // namespace beamref
