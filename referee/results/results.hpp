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
  // With more than two bots, no bot's losses matter more than another's.
  CaseSamples samples{run.entrants.size() == 2};
  std::int64_t cases_seen = 0;  // also those that did not score

  const std::string& name(int bot) const { return run.entrants[bot].name; }
};

}  // namespace beamref
