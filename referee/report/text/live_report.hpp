// Prints a run as it goes, and leaves its page.
#pragma once

#include "report/text/progress.hpp"
#include "report/text/text_report.hpp"
#include "report/web/saved_page.hpp"
#include "runner/run.hpp"

namespace beamref {

// A reader of standard output that stalls does not hold the run up, and one that leaves calls it off.
class LiveReport : public RunObserver {
 public:
  // With `as_json`, standard output is left for the summary.
  explicit LiveReport(bool as_json) : as_json_(as_json) {}

  void on_forfeit(const Entrant& entrant, std::string_view cause) override;
  void on_start(const RunState& state) override;
  void on_case(const CaseRecord& record) override;
  void on_tick(std::int64_t played) override;
  void on_end() override;

 private:
  // Returns whether the reader has taken everything.
  bool print_rows();
  bool is_kept() const;

  bool as_json_;
  const RunState* state_ = nullptr;
  std::optional<TextReport> text_;
  std::optional<Progress> progress_;
  InterimPage page_;
  std::string rows_;  // since the last tick
};

}  // namespace beamref
