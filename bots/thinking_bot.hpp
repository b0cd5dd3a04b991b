// The command line of a bot that can think for more or less long.
#pragma once

#include <optional>
#include <span>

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

// A further option, which takes a whole number.
struct Dial {
  const char* name;
  const char* help;
  int highest;
  int* value;
};

// Reads --nodes, --time and the dials, runs the protocol's loop, and returns the exit code.
int run_thinking_bot(int argc, char** argv, const LimitsByTier& defaults, const Think& think,
                     std::span<const Dial> dials);

}  // namespace beamref
