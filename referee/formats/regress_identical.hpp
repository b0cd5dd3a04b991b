// A test that NEW makes the same moves as OLD, and of how much faster it is.
#pragma once

#include "formats/format.hpp"

namespace beamref {

std::unique_ptr<Format> make_identical_regress(const Results& results);

}  // namespace beamref
