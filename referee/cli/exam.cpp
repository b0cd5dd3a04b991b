#include "cli/play_options.hpp"
#include "cli/position_files.hpp"
#include "exam/exam_report.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

const Option positions_option{"positions", value::text("FILE"),
                              "Use these positions, and exit with 1 if the first bot gives turns away."};
const Option tolerance_option{"tolerance", value::count(0, any_number),
                              "With --positions: the turns that it may give away in all, and still pass.", 0};

ExitCode examine(const Arguments& arguments) {
  const std::string file = arguments[positions_option];
  if (file.empty() && arguments.has(tolerance_option)) fail("--tolerance goes with --positions");
  std::vector<Position> positions = file.empty() ? shipped_positions() : load_positions(file);
  require_file_to_save_in(arguments);
  const std::vector<Entrant> entrants = enter(arguments.operands());
  const Settings settings = settings_from(arguments, entrants);
  catch_interrupts();
  BotHost host(entrants, settings, {.jobs = jobs_from(arguments), .seats_for_job = 1});
  const Exam exam = take_exam(host, std::move(positions), file);
  print(arguments[json_option] ? exam_json(exam) : exam_text(exam, Style(STDOUT_FILENO)));
  save_if_asked(arguments, missed_positions(exam));
  if (file.empty()) return exit_done;
  int given_away = 0;
  for (const Mark& mark : exam.marks.front()) given_away += mark.turns_given_away;
  const bool has_passed = given_away <= arguments[tolerance_option];
  if (!arguments[json_option]) {
    print(printable_lines(fmt::format("{}: {} gives away {} in all, and the --tolerance is {}.",
                                      has_passed ? "PASS" : "FAIL", exam.names.front(),
                                      counted(given_away, "turn"), arguments[tolerance_option])));
  }
  return has_passed ? exit_done : exit_failed;
}

}  // namespace

Command exam_command() {
  return {.name = "exam",
          .operands = "BOT [BOT]",
          .least_operands = 1,
          .most_operands = 2,
          .summary = "Score a bot's moves on solved positions.",
          .details = "It needs no opponent. Two bots are compared on the same positions.",
          .options = with_bot_options(
              {positions_option, tolerance_option,
               save_option.with_help("Add the positions that the first bot missed to this file."),
               jobs_option, json_option}),
          .examples = {"exam mybot", "exam . .@HEAD", "exam mybot --positions hard.txt"},
          .run = examine};
}

}  // namespace beamref
