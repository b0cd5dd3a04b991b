#include "cli/play_options.hpp"
#include "cli/running.hpp"
#include "entry/confinement.hpp"
#include "formats/round_robin.hpp"

namespace beamref {
namespace {

const Option add_option{"add", value::repeated(value::text("BOT")),
                        "Add this bot, and play only its pairings. May be repeated."};

ExitCode resume(const Arguments& arguments) {
  if (arguments.has(allow_option) && !arguments.has(add_option))
    fail("--allow goes with --add; a run's other settings cannot change");
  const auto amend = [&](Run& run) {
    if (arguments.has(add_option)) add_to_round_robin(run, enter(arguments[add_option], run.entrants));
    for (const std::string& text : arguments[allow_option])
      run.settings.allowances.push_back(parse_allowance(text, run.entrants));
  };
  return play_stored_run(arguments.operands().front(), amend, arguments);
}

}  // namespace

Command resume_command() {
  return {.name = "resume",
          .operands = "RUN",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Finish an interrupted run, or add a bot to a tournament.",
          .details = "The run keeps its own settings, and its bots must be unchanged.",
          .options = {add_option, allow_option, jobs_option, json_option},
          .examples = {"resume cup", "resume league --add v3=bot.cpp@HEAD"},
          .run = resume};
}

}  // namespace beamref
