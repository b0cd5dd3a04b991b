// The tables that every report for people shares. Cells are raw text.
#pragma once

#include "results/results.hpp"

namespace beamref {

struct Table {
  std::string title;
  std::string alignment;                       // 'l' or 'r' for each column
  std::vector<std::vector<std::string>> rows;  // the first is the heading
};

// Totals by tier, or standings and the crosstable; then what each bot used; then a regression test's worst
// losses.
std::vector<Table> summary_tables(const Results& results, const fs::path& folder);

}  // namespace beamref
