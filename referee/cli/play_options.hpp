// The options that the commands which launch bots have in common.
#pragma once

#include "cli/arguments.hpp"
#include "cli/limit_options.hpp"
#include "entry/names.hpp"
#include "log/run.hpp"

namespace beamref {

extern const Option<std::uint64_t> seed_option;
extern const Option<int> max_turns_option;
extern const Option<bool> sandbox_option;
extern const Option<std::vector<std::string>> allow_option;
extern const Option<int> jobs_option;
extern const Option<bool> json_option;
extern const Option<std::string> out_option;
extern const Option<bool> keep_option;
extern const Option<bool> later_option;
extern const Option<Tier> tier_option;
extern const Option<Tier> only_tier_option;
extern const Option<std::vector<std::string>> pool_option;
extern const Option<std::string> map_option;
extern const Option<std::string> maps_option;

// By Role.
inline constexpr std::array<std::string_view, 2> role_names{name_of(Role::attacker), name_of(Role::defender)};

// `own`, then the seed, the limits, the sandbox and --config: for any command that launches a bot.
std::vector<AnyOption> with_bot_options(std::vector<AnyOption> own);
// Those, and the ones of a recorded run.
std::vector<AnyOption> with_run_options(std::vector<AnyOption> own);

// What is not given stays as in `usual`.
Settings settings_from(const Arguments& arguments, std::span<const Entrant> entrants,
                       const Settings& usual = {});
int jobs_from(const Arguments& arguments);
// From --map, which becomes the run's, or --tier.
Tier choose_match_map(const Arguments& arguments, Run& run);

// With the operands and then the pool as its bots, and no format yet.
Run run_from(const Arguments& arguments, const Settings& usual = {},
             const std::vector<std::string>& pool = {});
Run run_of(std::vector<Entrant> entrants, const Arguments& arguments, const Settings& usual = {});

}  // namespace beamref
