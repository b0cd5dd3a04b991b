// The report.html beside a run's log.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

// The log is the record and the page only a view of it, so a failure is just a warning.
void save_run_page(const RunState& state);

// Rewrites the page while the run goes on, so that a run that is killed leaves one which says how far it
// came.
class InterimPage {
 public:
  // Call it often. It takes a hundredth of the time at most.
  void update(const RunState& state);

 private:
  Instant due_ = Clock::now() + std::chrono::seconds(1);
  std::optional<std::int64_t> cases_shown_;
};

}  // namespace beamref
