#include "solver/solve.hpp"

#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "game/reply.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

using namespace solver;

Problem problem_from(const Arguments& arguments) {
  const std::string& file = arguments.operands().front();
  Problem problem{
      .turns_left = static_cast<int>(arguments.count("max-turns", 1, default_max_turns, default_max_turns))};
  if (!arguments.flag("position") && !arguments.has("to-move")) {
    problem.board = load_map(file);
    return problem;
  }
  const State state = load_state(file);
  if (state.board.robots(Role::attacker).empty()) fail("{}: there is no Beam robot", file);
  problem.board = state.board;
  const Role written = state.to_move.value_or(Role::defender);
  problem.to_move = static_cast<Role>(arguments.choice("to-move", role_names, static_cast<int>(written)));
  return problem;
}

std::string as_json(const Solution& solution) {
  if (solution.exact()) {
    return fmt::format(R"({{"exact": true, "turns": {}, "moves": "{}"}})", solution.at_most,
                       moves_text(solution.line));
  }
  return fmt::format(R"({{"exact": false, "at_least": {}, "at_most": {}}})", solution.at_least,
                     solution.at_most);
}

std::string as_text(const Solution& solution) {
  if (!solution.exact()) {
    return fmt::format(
        "Not solved: perfect play takes at least {} and at most {}{}.\nMore --time may narrow that.",
        solution.at_least, counted(solution.at_most, "turn"), solution.cleared ? "" : ", the turn limit");
  }
  const std::string result = solution.cleared ? "Perfect play clears the board in" : "Perfect play lasts all";
  const std::string line = solution.line.empty() ? "" : "\n" + moves_text(solution.line);
  return fmt::format("{} {}.{}", result, counted(solution.at_most, "turn"), line);
}

ExitCode solve_map(const Arguments& arguments) {
  const Problem problem = problem_from(arguments);
  const bool json = arguments.flag("json");
  const ProverResources resources{jobs_from(arguments), arguments.size("memory", ProverResources().memory)};
  Budget budget = Budget::of_time(arguments.duration("time", std::chrono::seconds(10)));
  const Solution solution = solve(problem, resources, budget);
  print((json ? as_json(solution) : as_text(solution)) + "\n");
  if (solution.exact() && std::ssize(solution.line) < solution.at_most) {
    print_to_stderr("The time ran out before the end of the line; give more --time to see all of it.\n");
  }
  return exit_done;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .operands = "MAP",
          .least_operands = 1,
          .most_operands = 1,
          .summary = "Find the result under perfect play.",
          .details = "Prints the number of turns and a perfect line, or proven bounds if the time runs out.",
          .options = {{"time", "T", "Stop after this long (default: 10s)."},
                      {"jobs", "N", "Threads (default: the usable cores)."},
                      {"memory", "SIZE", "The limit for the table of proofs (default: 512M)."},
                      {"position", "",
                       "MAP is any position, and its role line says who moves. Turns count from it."},
                      {"to-move", "attacker|defender", "As --position, with this side to move."},
                      {"max-turns", "N", "The turns that are left, up to 300 (default: 300)."},
                      {"json", "", "Print the result as JSON."}},
          .examples = {"solve mine.txt --time 1min", "solve turn-12.txt --to-move attacker --json"},
          .run = solve_map};
}

}  // namespace beamref
