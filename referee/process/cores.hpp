// Gives each job a core. A game's two bots take turns, so they and their referee do best on one.
#pragma once

#include <vector>

#include "process/program.hpp"
#include "support/descriptor.hpp"

namespace beamref {

// The whole cores that both the affinity mask and the cgroup's CPU quota allow, and at least one.
int usable_cores();

// Pins the calling thread, and so what it starts. Does nothing for a negative core.
void pin_to_core(int core);

// Takes the cores that the fewest jobs hold, counting those of other runs on this machine.
class CoreClaims {
 public:
  explicit CoreClaims(int jobs);

  const Placement& placement(int job) const { return placements_[job]; }

 private:
  std::vector<Descriptor> claims_;
  std::vector<Placement> placements_;
};

}  // namespace beamref
