#include "cli/play_options.hpp"
#include "report/text/text_report.hpp"
#include "runner/bot_host.hpp"
#include "runner/protocol_check.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

ExitCode check(const Arguments& arguments) {
  const std::vector<Entrant> entrants = enter(arguments.operands());
  const Settings settings = settings_from(arguments, entrants);
  catch_interrupts();
  BotHost host(entrants, settings, {});
  const Style style(STDOUT_FILENO);
  const bool passed = check_bot(host.seat(0, 0), settings, [&](const CheckStep& step) {
    print(fmt::format("{}  {}\n", step.fault ? style.red("FAIL") : style.green("ok  "), step.name));
    if (step.fault) print(fault_body(*step.fault, style));
    flush_output();
  });
  const std::string name = printable(entrants.front().name);
  print("\n" + style.bold(passed ? name + " passes every check." : name + " has something to mend.") + "\n");
  return passed ? exit_done : exit_failed;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "BOT",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Test a bot against the protocol and say what to mend.",
          .details = "Exits with 1 if a step fails.",
          .options = with_bot_options({}),
          .examples = {"check bot.py", "check \"./bot --depth 3\" --sandbox"},
          .run = check};
}

}  // namespace beamref
