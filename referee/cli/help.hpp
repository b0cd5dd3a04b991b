// The manual in its three forms, all made from the commands' definitions.
#pragma once

#include <string>

#include "cli/command.hpp"

namespace beamref {

inline constexpr std::string_view product_summary =
    "Referees the Beam and Target game between bots, and runs scoring sets, regression tests and "
    "tournaments.";
inline constexpr std::string_view about_bots =
    "A bot is [NAME=]SPEC. SPEC is a built-in (random, greedy, rung1 to rung14, search), a project's folder "
    "or archive, an executable, a source file (C, C++, Rust, Go, Java, Python, JavaScript), "
    "PATH@GIT-REVISION, or a command line in quotes.";
inline constexpr std::string_view about_exit_codes =
    "0 done, or passed; 1 a test or check failed; 2 bad usage, bad input, or the referee's own failure; 3 "
    "regress is "
    "undecided; 130 interrupted.";

std::string overview_help();
std::string help_for(const Command& command);
std::string manual_page();
std::string bash_completion();

// The command that `words` start with, which it removes from them.
const Command& take_command(std::vector<std::string>& words);

}  // namespace beamref
