// A turn or a few before the run, to see which of its neighbours a bot looks for.
#pragma once

#include <set>

#include "entry/tripwires.hpp"
#include "log/limits.hpp"
#include "process/program.hpp"

namespace beamref {

// Returns the tripwires that it has missed. A `thorough` trial has both roles on a board of each tier.
std::set<std::size_t> try_bot(Program program, Tripwires& tripwires, const Limits& limits,
                              const fs::path& workspace, bool thorough);

}  // namespace beamref
