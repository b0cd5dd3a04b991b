// Plays a recorded run in the terminal, from start to exit code.
#pragma once

#include "cli/arguments.hpp"
#include "runner/run.hpp"

namespace beamref {

// What decides the seed if --seed is not given.
enum class DefaultSeed : std::uint8_t { fixed, from_bots };

ExitCode play_new_run(Run run, const Arguments& arguments, DefaultSeed seed = DefaultSeed::fixed);
ExitCode play_stored_run(const fs::path& run, const Amendment& amend, const Arguments& arguments);

// Prints the summary, as JSON or as the end of the text report.
ExitCode conclude(const RunState& state, const Arguments& arguments);

}  // namespace beamref
