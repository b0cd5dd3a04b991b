// Decides what each bot, and its compiler, may read in the sandbox.
#pragma once

#include <span>

#include "entry/bot.hpp"

namespace beamref {

// Turns the user's [NAME=]PATH into an allowance, or says what is wrong with it.
Allowance parse_allowance(const std::string& text, std::span<const Entrant> entrants);

// Whatever folder a bot is given, the other bots' files and `off_limits` are cut out of it.
void confine(std::span<Bot> bots, std::span<const Allowance> allowances,
             const std::vector<fs::path>& off_limits);

}  // namespace beamref
