// The history of a folder's runs, a row for each.
#pragma once

#include "formats/format.hpp"
#include "log/run_folders.hpp"
#include "support/output.hpp"

namespace beamref {

struct RunSummary {
  FoundRun found;
  Run run;                // empty if the log cannot be read
  Conclusion conclusion;  // which then says why
};

// The oldest first.
std::vector<RunSummary> summarise_runs(const std::vector<FoundRun>& found, int threads);

std::string run_list_text(const std::vector<RunSummary>& runs, const Style& style);
std::string run_list_json(const std::vector<RunSummary>& runs);

}  // namespace beamref
