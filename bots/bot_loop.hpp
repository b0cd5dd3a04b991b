// The protocol's loop, shared by the built-in bots.
#pragma once

#include <functional>

#include "game/board.hpp"
#include "game/random.hpp"

namespace beamref {

using ChooseMove = std::function<Move(const Board& board, Role role, Random& random)>;

// Answers states from standard input until it closes, and returns the exit code.
int run_bot(const ChooseMove& choose_move);

}  // namespace beamref
