// What a run's cases add up to, whatever its format.
#pragma once

#include "log/run.hpp"
#include "results/case_samples.hpp"
#include "results/standings.hpp"
#include "support/files.hpp"

namespace beamref {

struct Results {
  Run run;
  fs::path folder;
  Standings standings{run.entrants.size()};
  CaseSamples samples{run.entrants.size()};
  std::int64_t cases_seen = 0;  // also those that did not score

  const std::string& name(int bot) const { return run.entrants[bot].name; }
};

}  // namespace beamref
