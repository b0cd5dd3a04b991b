// The sandbox's limits on system calls: the network, changes to files' metadata, and ways to run out of turn.
#pragma once

#include <cstdint>

#include "sandbox/landlock.hpp"
#include "support/descriptor.hpp"

namespace beamref {

// Filters this thread and all that it starts, for good. A bot must stay in its process group, which its
// keeper has to make first: setpgid is allowed only with the secret `group_key` as a third argument.
//
// Returns the broker's listener. A process can have only one, and some containers and WSL2's mirrored network
// have taken it. Then there is none, and the filter refuses what only the broker could allow.
Descriptor filter_system_calls(const Landlock& landlock, std::uint64_t group_key);

// For when neither Landlock nor a broker confines signals: they may go only to this process or its whole
// group. Fit for the child of a vfork. False, with errno set, on failure.
bool keep_signals_to_self();

}  // namespace beamref
