#include "formats/regress.hpp"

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

std::string bounds_text(const Bounds& bounds) {
  return fmt::format("{:g} {:g}", bounds.first, bounds.second);
}

constexpr Bounds better_bounds{0, 20};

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

ExitCode play_regress(const Arguments& arguments) {
  Run run = run_from(arguments);
  const bool is_better = arguments[better_option] && arguments.has_instead_of(better_option, elo_option);
  const auto [low, high] = is_better ? better_bounds : arguments[elo_option];
  set_format(run, RegressSettings{arguments[max_cases_option], low, high, arguments[allow_faults_option]});
  return play_new_run(run, arguments);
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
          .options = with_run_options({better_option, elo_option, max_cases_option, allow_faults_option}),
          .examples = {"regress bot.cpp bot.cpp@HEAD", "regress ./new ./old --better"},
          .run = play_regress};
}

}  // namespace beamref
