#include <sstream>

#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

using Bounds = std::pair<double, double>;

Bounds parse_bounds(const std::string& text) {
  constexpr double widest = 1000;
  Bounds bounds;
  std::istringstream words(text);
  std::string more;
  if (!(words >> bounds.first >> bounds.second) || words >> more || bounds.first >= bounds.second ||
      bounds.first < -widest || bounds.second > widest) {
    fail("'{}' is not LOW HIGH: two rising numbers within {:g} of 0, such as -10 0", text, widest);
  }
  return bounds;
}

ExitCode play_regress(const Arguments& arguments) {
  Run run = run_from(RunKind::regress, arguments);
  run.cases = static_cast<std::int64_t>(arguments.count("max-cases", 1, max_cases, 20'000));
  run.allowed_faults = static_cast<std::int64_t>(arguments.count("allow-faults", 0, max_cases, 0));
  const bool is_better = arguments.flag("better") && arguments.has_instead_of("better", "elo");
  std::tie(run.elo_low, run.elo_high) =
      is_better ? Bounds(0, 20) : arguments.parsed("elo", Bounds(-20, 0), parse_bounds);
  return start_run(run, arguments);
}

}  // namespace

Command regress_command() {
  return {.name = "regress",
          .operands = "NEW OLD",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Play until it is clear whether NEW is worse than OLD.",
          .details =
              "A sequential test with both error rates at 5%. Exits with 0 if NEW passes, 1 if it fails, and "
              "3 if undecided.",
          .options = with_run_options({
              {"better", "", "Pass only if NEW is better: test 0 against 20 Elo."},
              {"elo", "LOW HIGH", "The Elo differences to test (default: -20 0)."},
              {"max-cases", "N", "Give up as undecided after this many (default: 20000)."},
              {"allow-faults", "N", "Let NEW fault in this many cases without failing at once (default: 0)."},
          }),
          .examples = {"regress bot.cpp bot.cpp@HEAD", "regress ./new ./old --better"},
          .run = play_regress};
}

}  // namespace beamref
