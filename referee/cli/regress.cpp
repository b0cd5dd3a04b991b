#include "formats/regress.hpp"

#include <sstream>

#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

using Bounds = std::pair<double, double>;

Bounds parse_bounds(const std::string& text) {
  Bounds bounds;
  std::istringstream words(text);
  std::string more;
  if (!(words >> bounds.first >> bounds.second) || words >> more || bounds.first >= bounds.second ||
      bounds.first < -widest_elo_bound || bounds.second > widest_elo_bound) {
    fail("'{}' is not LOW HIGH: two rising numbers within {:g} of 0, such as -10 0", text, widest_elo_bound);
  }
  return bounds;
}

std::string bounds_text(const Bounds& bounds) {
  return fmt::format("{:g} {:g}", bounds.first, bounds.second);
}

constexpr Bounds better_bounds{0, 20};
constexpr std::int64_t cases_for_identical = 50;

const Option better_option{"better", value::flag(),
                           fmt::format("Pass only if NEW is better: test {:g} against {:g} Elo.",
                                       better_bounds.first, better_bounds.second)};
const Option elo_option{"elo", ValueType<Bounds>{"LOW HIGH", parse_bounds, bounds_text},
                        "The Elo differences to test.",
                        Bounds(RegressSettings().elo_low, RegressSettings().elo_high)};
const Option max_cases_option{"max-cases", value::count(1, max_cases),
                              "Give up as undecided after this many.", RegressSettings().cases};
const Option allow_faults_option{"allow-faults", value::count(0, max_cases),
                                 "Let NEW fault in this many cases without failing at once.", 0};
const Option identical_option{
    "identical", value::flag(),
    fmt::format(
        "Fail at the first move that differs, or else compare the speeds. Plays {} cases, or --max-cases.",
        cases_for_identical)};

// Those of the folder that --maps names, and with --tier only those of that tier.
std::vector<std::string> chosen_maps(const Arguments& arguments) {
  std::vector<std::string> maps = maps_in(arguments[maps_option]);
  if (!arguments.has(only_tier_option)) return maps;
  std::erase_if(
      maps, [&](const std::string& map) { return tier_of(parse_map(map)) != arguments[only_tier_option]; });
  if (maps.empty())
    fail("{} has no {} map", arguments[maps_option], rules_of(arguments[only_tier_option]).name);
  return maps;
}

// --identical asks another question, so it cannot stand beside the options that shape the test of the score.
bool asks_for_identical(const Arguments& arguments) {
  const std::vector<AnyOption> rivals{better_option, elo_option, pool_option};
  return arguments[identical_option] && std::ranges::all_of(rivals, [&](const AnyOption& rival) {
           return arguments.has_instead_of(identical_option, rival);
         });
}

ExitCode play_regress(const Arguments& arguments) {
  RegressSettings settings{.cases = arguments[max_cases_option],
                           .allowed_faults = arguments[allow_faults_option]};
  std::vector<std::string> pool;
  if (asks_for_identical(arguments)) {
    settings.rule = RegressRule::identical;
    settings.cases = arguments.value_or(max_cases_option, cases_for_identical);
  } else {
    const bool is_better = arguments[better_option] && arguments.has_instead_of(better_option, elo_option);
    std::tie(settings.elo_low, settings.elo_high) = is_better ? better_bounds : arguments[elo_option];
    pool = arguments[pool_option];
  }
  if (!pool.empty()) settings.cases -= settings.cases % 2;
  if (settings.cases == 0) fail("with --against, cases come in pairs, so --max-cases must be at least 2");

  Run run = run_from(arguments, {}, pool);
  if (arguments.has(only_tier_option)) settings.tier = arguments[only_tier_option];
  if (arguments.has(maps_option)) run.maps = chosen_maps(arguments);
  set_format(run, settings);
  return play_new_run(run, arguments, DefaultSeed::from_bots);
}

}  // namespace

Command regress_command() {
  return {
      .name = "regress",
      .operands = "NEW OLD",
      .least_operands = 2,
      .most_operands = 2,
      .summary = "Play until it is clear whether NEW is worse than OLD.",
      .details =
          "A sequential test with both error rates at 5%. Exits with 0 if NEW passes, 1 if it fails, and "
          "3 if undecided. Without --seed, the maps follow from the bots, so each version meets new ones.",
      .options = with_run_options({better_option, elo_option, max_cases_option, allow_faults_option,
                                   only_tier_option,
                                   maps_option.with_help("Play the maps in this folder, over and over."),
                                   pool_option, identical_option}),
      .examples = {"regress bot.cpp bot.cpp@HEAD", "regress ./new ./old --better --tier large",
                   "regress ./new ./old --against greedy --against search", "regress . .@HEAD --identical"},
      .run = play_regress};
}

}  // namespace beamref
