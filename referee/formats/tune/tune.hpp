// Looks for better values of a bot's parameters, and then tests them against the start.
#pragma once

#include "formats/format.hpp"
#include "formats/tune/settings.hpp"

namespace beamref {

std::unique_ptr<Format> make_tune(const Results& results);

}  // namespace beamref
