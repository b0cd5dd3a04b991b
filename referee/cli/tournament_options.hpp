// Options that shape a tournament, when it starts or later.
#pragma once

#include "cli/option.hpp"
#include "log/run.hpp"

namespace beamref {

inline const Option rounds_option{
    "rounds", value::count<int>(1, max_cases),
    "Sets for each pairing or tie (default: 1), or with --swiss its rounds (default: "
    "by the number of bots)."};
inline const Option anchor_option{"anchor", value::text("NAME"), "Rate this bot 0, instead of the mean."};

}  // namespace beamref
