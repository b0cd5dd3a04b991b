// From a spec to the files and commands of its project.
#pragma once

#include "entry/gather/draft.hpp"
#include "entry/spec.hpp"
#include "log/entrant.hpp"

namespace beamref {

// A revision is taken at the entrant's commit, if it has one already.
Draft gather(const Spec& spec, const Entrant& entrant, const Surroundings& around);

}  // namespace beamref
