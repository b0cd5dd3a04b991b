#pragma once

#include <span>

#include "log/run.hpp"

namespace beamref {

// The `earlier` entrants, then those that `texts` stand for, each with a name of its own.
std::vector<Entrant> enter(const std::vector<std::string>& texts, std::span<const Entrant> earlier = {});

// The run's frozen bot if `text` is frozen:NAME, or is its name or spec and leads nowhere now. Otherwise what
// it stands for.
Entrant enter_beside(const std::string& text, std::span<const Entrant> played);

}  // namespace beamref
