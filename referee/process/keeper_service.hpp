// The keeper's own side of keeper.hpp.
#pragma once

#include "process/keeper.hpp"

namespace beamref {

// Turns a newly forked process into a keeper.
[[noreturn]] void serve_as_keeper(int socket, const KeeperOrders& orders);

}  // namespace beamref
