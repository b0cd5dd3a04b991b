#include "formats/tune/tune.hpp"

#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "cli/tune_options.hpp"
#include "formats/tune/parameters.hpp"

namespace beamref {
namespace {

constexpr std::int64_t least_usual_cases = 500;
constexpr std::int64_t usual_cases_a_parameter = 200;
constexpr std::size_t max_file_size = 256 << 10;

const Option file_option{
    "file", value::text("FILE"),
    "A data file of the bot that has ranges in it. Each launch sees it with values instead."};

std::optional<std::int64_t> confirming_maps(const Arguments& arguments) {
  return arguments.has(confirm_option) ? std::optional(arguments[confirm_option]) : std::nullopt;
}

ExitCode play_tune(const Arguments& arguments) {
  if (arguments.operands().size() > 1)
    fail(
        "tune takes one bot. Put its whole command in quotes, or the shell expands its ranges: \"./bot "
        "depth={{1..8}}\"");
  Entrant bot = enter(arguments.operands()).front();
  Ranged& ranged = bot.ranged.emplace(Ranged{arguments[file_option]});
  if (!ranged.file.empty()) {
    if (!arguments[keep_option] && !arguments.has(out_option))
      fail("--file leaves its result in the run's folder, so it cannot go with --no-keep");
    ranged.file_text = read_text_file(ranged.file, max_file_size);
  }
  const std::int64_t usual_cases =
      std::max(least_usual_cases, usual_cases_a_parameter * Parameters(bot.spec, ranged).size());

  TuneSettings tune{.has_pool = arguments.has(pool_option)};
  if (arguments.has(only_tier_option)) tune.tier = arguments[only_tier_option];
  tune.extend(arguments.value_or(tuning_cases_option, usual_cases), confirming_maps(arguments), 0);

  std::vector<Entrant> roles;
  for (const std::string_view name :
       std::span(tune_bot_names).first(tune.has_pool ? rival_bot : rival_bot + 1))
    roles.emplace_back(bot).name = name;
  Run run = run_of(enter(arguments[pool_option], roles), arguments);
  set_format(run, tune);
  return play_new_run(run, arguments, DefaultSeed::from_bots);
}

}  // namespace

const Option<std::int64_t> tuning_cases_option{
    "cases", value::count(1, max_tuning_cases),
    with_default(
        "How many cases to tune in. The confirmation comes on top.",
        fmt::format("{} for each parameter, and at least {}", usual_cases_a_parameter, least_usual_cases))};
const Option<std::int64_t> confirm_option{
    "confirm", value::count(1, max_tuning_cases),
    with_default("On how many new maps to test the result against the start.",
                 "half the cases, and at least 200")};

void extend_tuning(const Arguments& arguments, Run& run, const fs::path& folder) {
  if (run.kind != TuneSettings::kind) fail("--cases is for a run of tune, and this is a {}", run.command);
  auto tune = format_settings<TuneSettings>(run);
  tune.extend(arguments[tuning_cases_option], confirming_maps(arguments), LogReader(folder).last_number());
  set_format(run, tune);
}

Command tune_command() {
  return {
      .name = "tune",
      .operands = "SPEC",
      .least_operands = 1,
      .most_operands = any_number,
      .summary = "Find better values for a bot's parameters.",
      .details =
          "Write {LOW..HIGH} or {START:LOW..HIGH} in place of each value. A range is of whole numbers unless "
          "it has a decimal point. The result is played against the start on new maps, and the start is kept "
          "unless that shows a gain.",
      .options = with_run_options(
          {tuning_cases_option, confirm_option, file_option,
           pool_option.with_help("Tune against this bot, and not in self-play. May be repeated."),
           only_tier_option}),
      .examples = {"tune \"./bot room={0.85:0.0..3.0} depth={1..8}\"",
                   "tune . --file weights.txt --against search"},
      .run = play_tune};
}

}  // namespace beamref
