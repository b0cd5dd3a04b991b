#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "cli/tournament_options.hpp"
#include "cli/tune_options.hpp"
#include "entry/confinement.hpp"
#include "entry/prepare.hpp"
#include "entry/spec.hpp"
#include "formats/tournament/round_robin_editor.hpp"

namespace beamref {
namespace {

const Option add_option{"add", value::repeated(value::text("BOT")),
                        "Add this bot, and play only its pairings. May be repeated."};
const Option replace_option{"replace", value::repeated(value::text("NAME=SPEC")),
                            "Take a new version of this bot, and play its pairings again. May be repeated."};
const Option drop_option{"drop", value::repeated(value::text("NAME")), "Take this bot out. May be repeated."};

// A bot that this command brings, perhaps for the second time.
struct Arrival {
  std::string name;
  bool is_new = false;
};

bool is_named(const std::string& text) { return !split_name(text, fs::current_path()).name.empty(); }

// With its fingerprint, which tells a new version from the one that the run has.
Entrant identify(const std::string& text, std::string_view change, const Arguments& arguments, const Run& run,
                 const fs::path& folder) {
  const Entrant entrant = enter({text}, is_named(text) ? std::span<const Entrant>() : run.entrants).back();
  Settings settings = run.settings;
  std::vector<Entrant> everyone = run.entrants;
  for (const auto* option : {&add_option, &replace_option}) everyone = enter(arguments[*option], everyone);
  for (const std::string& allowed : arguments[allow_option])
    settings.allowances.push_back(parse_allowance(allowed, everyone));
  const TemporaryFolder workspace;
  try {
    Cache cache(workspace.path() / "cache");
    return prepare({&entrant, 1}, {settings, workspace.path(), folder, false, run.entrants}, cache)
        .front()
        .entrant;
  } catch (const UnusableBot& problem) {
    fail("{} is not {}. The run is as it was. {}", entrant.name, change, problem.what());
  }
}

// The sandbox of a bot that has played must stay as it was.
void allow(const std::string& text, const std::vector<Arrival>& arrivals, Run& run) {
  const Allowance wanted = parse_allowance(text, run.entrants);
  std::vector<Allowance>& allowances = run.settings.allowances;
  for (const Entrant& entrant : run.entrants) {
    const auto arrival = std::ranges::find(arrivals, entrant.name, &Arrival::name);
    if (wanted.bot.empty() ? arrival == arrivals.end() : wanted.bot != entrant.name) continue;
    const auto grants_it = [&](const Allowance& one) {
      return one.bot == entrant.name && one.path == wanted.path;
    };
    if (std::ranges::any_of(allowances, grants_it)) continue;
    if (arrival == arrivals.end() || !arrival->is_new)
      fail("--allow {}: {} is in the run already, and what it may read cannot change", text, entrant.name);
    allowances.push_back({entrant.name, wanted.path});
  }
}

LogEdit change_round_robin(const Arguments& arguments, Run& run, const fs::path& folder) {
  RoundRobinEditor editor(run);
  std::vector<Arrival> arrivals;
  for (const std::string& name : arguments[drop_option]) editor.drop(name);
  for (const std::string& text : arguments[replace_option]) {
    if (!is_named(text)) fail("--replace {}: say whose new version this is, as NAME=SPEC", text);
    const Entrant entrant = identify(text, "replaced", arguments, run, folder);
    arrivals.push_back({entrant.name, editor.replace(entrant)});
  }
  for (const std::string& text : arguments[add_option]) {
    Entrant entrant = identify(text, "added", arguments, run, folder);
    const bool is_new = editor.add(entrant, is_named(text));
    arrivals.push_back({entrant.name, is_new});
  }
  if (arguments.has(rounds_option)) editor.set_rounds(arguments[rounds_option]);
  for (const std::string& text : arguments[allow_option]) allow(text, arrivals, run);
  return editor.finish();
}

ExitCode resume(const Arguments& arguments) {
  const bool brings_bots = arguments.has(add_option) || arguments.has(replace_option);
  if (arguments.has(allow_option) && !brings_bots)
    fail("--allow goes with --add or --replace; a run's other settings cannot change");
  if (arguments.has(confirm_option) && !arguments.has(tuning_cases_option))
    fail("--confirm goes with --cases");
  const auto amend = [&](Run& run, const fs::path& folder) {
    if (arguments.has(tuning_cases_option)) extend_tuning(arguments, run, folder);
    const bool changes = brings_bots || arguments.has(drop_option) || arguments.has(rounds_option);
    LogEdit edit = changes ? change_round_robin(arguments, run, folder) : LogEdit();
    if (arguments.has(anchor_option)) anchor_ratings(run, arguments[anchor_option]);
    return edit;
  };
  return play_stored_run(arguments.operands().front(), amend, arguments);
}

}  // namespace

Command resume_command() {
  return {
      .name = "resume",
      .operands = "RUN",
      .least_operands = 1,
      .most_operands = 1,
      .summary = "Finish an interrupted run, change a round robin, or tune on.",
      .details =
          "The run keeps its own settings. Cases that stop counting are kept in its folder. If a change is "
          "interrupted, repeat the command or just resume.",
      .options = {add_option, replace_option, drop_option,
                  rounds_option.with_help("Play more rounds, to make this many in all."), anchor_option,
                  allow_option.with_help(
                      "Let the bots that are added or replaced also read this file or folder."),
                  tuning_cases_option.with_help("Tune on, to this many cases in all."), confirm_option,
                  jobs_option, json_option},
      .examples = {"resume cup", "resume league --add v3=bot.cpp@HEAD",
                   "resume cup --replace alice=late/alice.zip"},
      .run = resume};
}

}  // namespace beamref
