// Reports made from a log. Each adds the log to `results`, which must be empty, and prints to standard
// output.
#pragma once

#include "results/results.hpp"

namespace beamref {

void print_csv(LogReader& log, Results& results);
void print_markdown(LogReader& log, Results& results, const fs::path& folder);
void print_junit(LogReader& log, Results& results);

// Of results that are complete already.
std::string summary_json(const Results& results, const fs::path& folder);

}  // namespace beamref
