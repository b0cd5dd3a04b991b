#include <algorithm>

#include "cli/play_options.hpp"
#include "report/text/text_report.hpp"
#include "runner/bot_host.hpp"
#include "runner/diagnosis.hpp"
#include "runner/protocol_check.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string step_text(const CheckStep& step, const Style& style) {
  const std::string mark = !step.fault       ? style.green("ok  ")
                           : step.is_warning ? style.bold("warn")
                                             : style.red("FAIL");
  return fmt::format("{}  {}\n{}", mark, step.name, step.fault ? fault_body(*step.fault, style) : "");
}

// The steps of one bot that found something.
struct Findings {
  std::vector<CheckStep> steps;

  void add(const CheckStep& step) {
    if (step.fault) steps.push_back(step);
  }

  bool has_failed() const { return !std::ranges::all_of(steps, &CheckStep::is_warning); }
};

ExitCode check_one(BotHost& host, const Style& style) {
  Findings findings;
  check_bot(host.seat(0, 0), 0, host.settings(), [&](const CheckStep& step) {
    findings.add(step);
    print(step_text(step, style));
    flush_output();
  });
  const std::string_view result = findings.has_failed()    ? " has something to mend."
                                  : findings.steps.empty() ? " passes every check."
                                                           : " passes, with a warning.";
  print("\n" + style.bold(printable(host.bot(0).entrant.name).append(result)) + "\n");
  return findings.has_failed() ? exit_failed : exit_done;
}

Findings check_entry(BotHost& host, Seat& seat, int bot) {
  pin_to_core(seat.placement().core);
  Findings findings;
  if (const std::optional<Fault>& forfeit = host.forfeit_of(bot)) return {{{"builds and launches", forfeit}}};
  try {
    check_bot(seat, bot, host.settings(), [&](CheckStep step) {
      // A contest starts a process for each game.
      step.is_warning = step.is_warning || step.name == reuse_step;
      findings.add(step);
    });
  } catch (const CannotLaunch& problem) {
    findings.add({"builds and launches", diagnose_unusable(problem.what())});
  }
  return findings;
}

ExitCode check_entries(BotHost& host, const Style& style) {
  std::vector<Findings> all(host.bots());
  share_out(host.bots(), host.jobs(),
            [&](int bot, int job) { all[bot] = check_entry(host, host.seat(job, 0), bot); });
  Table table{"Entries", "lll", {{"entry", "result", "steps to look at"}}};
  for (int bot = 0; bot < host.bots(); ++bot) {
    const std::string& name = host.bot(bot).entrant.name;
    const Findings& findings = all[bot];
    if (!findings.steps.empty()) print(style.bold(printable(name)) + "\n");
    std::vector<std::string> steps;
    for (const CheckStep& step : findings.steps) {
      print(step_text(step, style));
      steps.emplace_back(step.name);
    }
    table.rows.push_back({name,
                          findings.has_failed() ? "FAIL"
                          : steps.empty()       ? "ok"
                                                : "warning",
                          joined(steps, "; ")});
  }
  const auto failed = std::ranges::count_if(all, &Findings::has_failed);
  print(table_text(table, style) + "\n" +
        style.bold(fmt::format("Passed: {} of {} entries.", host.bots() - failed, host.bots())) + "\n");
  return failed > 0 ? exit_failed : exit_done;
}

ExitCode check(const Arguments& arguments) {
  const std::vector<Entrant> entrants = enter(arguments.operands());
  const int bots = static_cast<int>(entrants.size());
  const Settings settings = settings_from(arguments, entrants, {.sandbox = bots > 1});
  catch_interrupts();
  BotHost host(entrants, settings,
               {.jobs = std::min(bots, jobs_from(arguments)), .seats_for_job = 1, .keep_unusable = bots > 1});
  const Style style(STDOUT_FILENO);
  return bots > 1 ? check_entries(host, style) : check_one(host, style);
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "BOT...",
          .least_operands = 1,
          .most_operands = any_number,
          .summary = "Test bots against the protocol and say what to mend.",
          .details =
              "Several bots are taken as a contest's entries: they are sandboxed, and the result is one "
              "table. Exits "
              "with 1 if a step fails, but not for a warning.",
          .options = with_bot_options({jobs_option}),
          .examples = {"check bot.py", "check \"./bot --depth 3\" --sandbox", "check entries/*"},
          .run = check};
}

}  // namespace beamref
