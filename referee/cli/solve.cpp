#include "solver/solve.hpp"

#include "cli/map_files.hpp"
#include "cli/play_options.hpp"
#include "game/reply.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

using namespace solver;

const Option solve_time_option{"time", value::duration(), "Stop after this long.", std::chrono::seconds(10)};
const Option table_option{"memory", value::size(), "The limit for the table of proofs.",
                          ProverResources().memory};
const Option position_option{"position", value::flag(),
                             "MAP is any position, and its role line says who moves. Turns count from it."};
const Option to_move_option{"to-move", value::choice<Role>(role_names),
                            "As --position, with this side to move."};
const Option turns_left_option{"max-turns", value::count(1, default_max_turns),
                               fmt::format("The turns that are left, up to {}.", default_max_turns),
                               default_max_turns};

Problem problem_from(const Arguments& arguments) {
  const std::string& file = arguments.operands().front();
  Problem problem{.turns_left = arguments[turns_left_option]};
  if (!arguments[position_option] && !arguments.has(to_move_option)) {
    problem.board = load_map(file);
    return problem;
  }
  const State state = load_state(file);
  if (state.board.robots(Role::attacker).empty()) fail("{}: there is no Beam robot", file);
  problem.board = state.board;
  problem.to_move = arguments.value_or(to_move_option, state.to_move.value_or(Role::defender));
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
  const bool json = arguments[json_option];
  const ProverResources resources{jobs_from(arguments), arguments[table_option]};
  Budget budget = Budget::of_time(arguments[solve_time_option]);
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
          .options = {solve_time_option, jobs_option.with_help("Threads (default: the usable cores)."),
                      table_option, position_option, to_move_option, turns_left_option,
                      json_option.with_help("Print the result as JSON.")},
          .examples = {"solve mine.txt --time 1min", "solve turn-12.txt --to-move attacker --json"},
          .run = solve_map};
}

}  // namespace beamref
