// Runs without processes.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

template <typename FormatSettings>
Run run_of(const FormatSettings& settings, int bots) {
  Run run;
  for (int bot = 0; bot < bots; ++bot) run.entrants.push_back({std::string(1, static_cast<char>('a' + bot))});
  set_format(run, settings);
  return run;
}

inline CasePlan plan_of(const RunState& state, std::int64_t number) {
  return std::get<CasePlan>(state.plan(number));
}

}  // namespace beamref
