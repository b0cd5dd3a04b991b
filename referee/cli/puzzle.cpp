#include <iostream>

#include "cli/play_options.hpp"
#include "puzzles/judge.hpp"
#include "runner/bot_host.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

const Option explain_option{"explain", value::flag(),
                            "After each answer, show the route, or draw the room and the path."};
const Option judge_option{"judge", value::text("BOT"), "Run this solution on generated cases."};
const Option tests_option{"tests", value::count(1, 10'000), "How many cases to judge it on.", 32};

ExitCode judge_solution(const Puzzle& puzzle, const Arguments& arguments) {
  const std::vector<Entrant> entrants = enter({arguments[judge_option]});
  const Settings settings = settings_from(arguments, entrants);
  catch_interrupts();
  BotHost host(entrants, settings, {});
  const Judgement judgement = judge(puzzle, host.seat(0, 0), arguments[tests_option], settings.seed);
  print(judgement.text);
  return judgement.accepted ? exit_done : exit_failed;
}

ExitCode run_puzzle(const Arguments& arguments) {
  constexpr std::array<std::string_view, 2> names{"snakes", "sensor-robot"};
  const Puzzle puzzle =
      std::array{snakes_puzzle, sensor_robot_puzzle}[choose(arguments.operands().front(), names)];
  if (arguments.has_instead_of(judge_option, explain_option)) return judge_solution(puzzle, arguments);
  std::ios::sync_with_stdio(false);
  PuzzleInput input(*std::cin.rdbuf());
  print(puzzle.solve(input, arguments[explain_option]));
  return exit_done;
}

}  // namespace

Command puzzle_command() {
  return {.name = "puzzle",
          .operands = "snakes|sensor-robot",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Solve a puzzle from standard input, or judge your solution.",
          .details =
              "A solution has --move-time and --startup-time together for each case. Exits with 1 unless it "
              "is accepted.",
          .options = with_bot_options({explain_option, judge_option, tests_option}),
          .examples = {"puzzle snakes --explain < board.txt", "puzzle sensor-robot --judge mine.cpp"},
          .run = run_puzzle};
}

}  // namespace beamref
