// The command line of a bot that can think for more or less long.
#pragma once

#include "bot_loop.hpp"
#include "game/tier.hpp"
#include "solver/budget.hpp"

namespace beamref {

using Think = std::function<Move(const Board& board, Role role, Budget budget)>;
using NodesByTier = std::array<int, all_tiers.size()>;

// Reads --nodes and --time, runs the protocol's loop, and returns the exit code.
int run_thinking_bot(int argc, char** argv, const NodesByTier& default_nodes, const Think& think);

}  // namespace beamref
