// The sandbox's limits on system calls: the network, changes to files' metadata, and ways to run out of turn.
#pragma once

#include <cstdint>

namespace beamref {

// Drops every capability and filters this process and all that it starts, for good. Loading a filter takes
// longer than starting a bot, so a keeper does it once and its bots inherit it.
//
// Returns a secret key. A bot must stay in its process group, which its keeper has to make first: setpgid is
// allowed only with the key as a third argument.
std::uint64_t filter_system_calls();

}  // namespace beamref
