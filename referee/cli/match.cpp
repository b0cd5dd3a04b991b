#include "formats/match.hpp"

#include "cli/play_options.hpp"
#include "cli/running.hpp"

namespace beamref {
namespace {

const Option cases_option{"cases", value::count(1, max_cases),
                          "How many to play (default: one for each tier)."};

// A struct, since an option that is a list gathers its occurrences.
struct Tiers {
  std::vector<Tier> list;
};

const Option tiers_option{
    "tier",
    ValueType<Tiers>{"small|medium|large|all",
                     [](const std::string& text) { return Tiers{parse_tiers(text)}; },
                     [](const Tiers& tiers) { return tiers_text(tiers.list); }},
    "The size of new maps. The cases take those of a list, such as small,large, in turn.",
    Tiers{MatchSettings().tiers}};

ExitCode play_match(const Arguments& arguments) {
  Run run = run_from(arguments);
  MatchSettings settings{arguments[tiers_option].list};
  if (arguments.has_instead_of(map_option, tiers_option)) settings.tiers = {choose_match_map(arguments, run)};
  settings.cases = arguments.value_or(cases_option, std::ssize(settings.tiers));
  set_format(run, settings);
  return play_new_run(run, arguments);
}

}  // namespace

Command match_command() {
  return {.name = "match",
          .operands = "A B",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Play cases between two bots.",
          .details =
              "A case is two games from one start, with the roles swapped. Each is on a new map unless one "
              "is given.",
          .options = with_run_options({cases_option, tiers_option, map_option}),
          .examples = {"match greedy random",
                       "match mine=./bot \"python3 old.py\" --tier large --cases 20 --move-time 100ms"},
          .run = play_match};
}

}  // namespace beamref
