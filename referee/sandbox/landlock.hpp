// The sandbox's limits on files, signals and tracing.
#pragma once

#include "sandbox/access.hpp"
#include "support/descriptor.hpp"

namespace beamref {

// Fails, naming --no-sandbox, if this kernel cannot keep the sandbox's promises.
void require_sandbox();

Descriptor make_ruleset(const Access& access, const std::string& scratch);

// For the child of a vfork, so it neither allocates nor throws. False, with errno set, on failure.
bool enter_ruleset(int ruleset);

}  // namespace beamref
