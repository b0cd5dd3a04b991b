// The command line of a bot that can think for more or less long.
#pragma once

#include <optional>

#include "bot_loop.hpp"
#include "game/tier.hpp"
#include "solver/budget.hpp"

namespace beamref {

using Think = std::function<Move(const Board& board, Role role, solver::Budget budget)>;

// On one move. With both, the first to be reached ends it.
struct Limits {
  std::optional<std::int64_t> nodes;
  std::optional<std::chrono::nanoseconds> time;
};
using LimitsByTier = std::array<Limits, all_tiers.size()>;

// Reads --nodes and --time, runs the protocol's loop, and returns the exit code.
int run_thinking_bot(int argc, char** argv, const LimitsByTier& defaults, const Think& think);

}  // namespace beamref
