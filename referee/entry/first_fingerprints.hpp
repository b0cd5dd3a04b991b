// The fingerprints of release 1.0.0: a CRC of a bot's arguments and code. Built-in bots still have them.
#pragma once

#include "entry/gather/draft.hpp"
#include "entry/spec.hpp"

namespace beamref {

std::string fingerprint_of_built_in(const Spec& spec);

// Whether a run of that release recorded this very code. It recorded nothing of data files.
bool has_first_fingerprint(const Draft& draft, const Spec& spec, const fs::path& directory,
                           const std::string& fingerprint);

}  // namespace beamref
