#pragma once

#include <span>

#include "log/run.hpp"

namespace beamref {

// The `earlier` entrants, then those that `texts` stand for, each with a name of its own.
std::vector<Entrant> enter(const std::vector<std::string>& texts, std::span<const Entrant> earlier = {});

}  // namespace beamref
