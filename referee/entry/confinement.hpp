// Decides what each bot, and its build, may read in the sandbox.
#pragma once

#include <span>

#include "entry/gather/draft.hpp"
#include "entry/runtimes.hpp"
#include "log/run.hpp"

namespace beamref {

// Turns the user's [NAME=]PATH into an allowance, or says what is wrong with it.
Allowance parse_allowance(const std::string& text, std::span<const Entrant> entrants);

// Gives it the system, its runtimes, the project as it is `built`, and what the user has allowed. Whatever
// folder that is, the other bots' files and the referee's own are cut out of it.
void confine(Program& program, const Surroundings& around, std::span<const Runtime> runtimes,
             const Project& project, const fs::path& built);

}  // namespace beamref
