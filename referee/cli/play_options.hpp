// The options that the commands which launch bots have in common.
#pragma once

#include "cli/arguments.hpp"
#include "entry/names.hpp"
#include "log/run.hpp"

namespace beamref {

inline constexpr Option jobs_option{"jobs", "N", "Games at once (default: the usable cores)."};
inline constexpr Option json_option{"json", "",
                                    "Print the summary as JSON, and nothing else, on standard output."};
inline constexpr Option out_option{"out", "DIR", "The run's folder (default: a new one under beamref-runs)."};
inline constexpr Option tier_option{"tier", "small|medium|large", "The size of new maps (default: small)."};
inline constexpr Option max_turns_option{"max-turns", "N", "The turn limit (default: 300)."};
inline constexpr Option allow_option{
    "allow", "[NAME=]PATH",
    "Let confined bots, or the one named, also read this file or folder. May be repeated.", true};

// By Role.
inline constexpr std::array<std::string_view, 2> role_names{"attacker", "defender"};

// `own`, then the seed, the limits, the sandbox and --config: for any command that launches a bot.
std::vector<Option> with_bot_options(std::vector<Option> own);
// Those, and the ones of a recorded run.
std::vector<Option> with_run_options(std::vector<Option> own);

// What is not given stays as in `usual`.
Settings settings_from(const Arguments& arguments, std::span<const Entrant> entrants,
                       const Settings& usual = {});
std::uint64_t seed_from(const Arguments& arguments);
int jobs_from(const Arguments& arguments);
Tier tier_from(const Arguments& arguments);
// From --map or --tier.
void choose_match_map(const Arguments& arguments, Run& run);

// With the operands as its bots.
Run run_from(RunKind kind, const Arguments& arguments);

}  // namespace beamref
