// Looks one move ahead: shoots or dodges when it can, and otherwise fights over the Targets' room.
#pragma once

#include "game/board.hpp"
#include "game/random.hpp"

namespace beamref {

Move greedy_move(const Board& board, Role role, Random& random);

}  // namespace beamref
