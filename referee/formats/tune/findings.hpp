// What a tuning run has found, as tables, as JSON and for the page.
#pragma once

#include <boost/json/fwd.hpp>

#include "formats/tune/parameters.hpp"
#include "results/tables.hpp"
#include "stats/tuner.hpp"

namespace beamref {

struct Findings {
  const Parameters& parameters;
  const TuningModel& model;
  Values best;
};

Table parameter_table(const Findings& findings, std::string title);
// What its columns mean.
std::string parameter_table_key();
// From name to value.
boost::json::object values_json(const Parameters& parameters, const Values& values);
// The rows of parameter_table.
boost::json::array parameter_details(const Findings& findings);
// Those, each with its path and its curve.
boost::json::array parameter_plots(const Findings& findings, const std::deque<TuningModel>& history);

std::string fault_zone_text(const Parameters& parameters, const FaultZone& zone);

}  // namespace beamref
