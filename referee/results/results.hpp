// What a run's cases add up to, whatever its format.
#pragma once

#include "log/run.hpp"
#include "results/case_samples.hpp"
#include "results/role_results.hpp"
#include "results/standings.hpp"
#include "support/files.hpp"

namespace beamref {

struct Results {
  Run run;
  fs::path folder;  // empty for a run that is not kept
  Standings standings{run.entrants.size()};
  CaseSamples samples{run.entrants.size()};
  RoleResults roles{run.entrants.size()};
  std::int64_t cases_seen = 0;  // also those that did not score

  const std::string& name(int bot) const { return run.entrants[bot].name; }
};

}  // namespace beamref
