// A bot that is tuned is frozen and built once, with its start values. Each launch then fills in others.
#pragma once

#include "entry/gather/draft.hpp"
#include "log/entrant.hpp"
#include "process/program.hpp"

namespace beamref {

inline bool has_ranged_file(const Entrant& entrant) {
  return entrant.ranged && !entrant.ranged->file.empty();
}

// Its spec, with the start of each range.
std::string spec_at_start(const Entrant& entrant);

// Has the data file frozen with its start values, even if git ignores it. Returns its place.
fs::path take_ranged_file(Draft& draft, const Entrant& entrant);

// Finds the entrant's ranges in the program that its start values gave.
std::vector<Blank> blanks_in(const Program& program, const Entrant& entrant, const std::string& file_in_view);

}  // namespace beamref
