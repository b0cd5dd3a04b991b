#include "solver/solve.hpp"

#include <algorithm>

namespace beamref {
namespace {

int turns_for(int attacker_moves, Role to_move) {
  return 2 * attacker_moves - (to_move == Role::attacker ? 1 : 0);
}
int attacker_moves_in(int turns, Role to_move) { return (turns + (to_move == Role::attacker ? 1 : 0)) / 2; }

// Asks whether the attacker clears in `moves`, and narrows the bounds by the answer. False if there was none.
bool narrow(Solution& solution, const Problem& problem, int moves, Prover& prover, Budget& budget) {
  const auto verdict = prover.clears(problem.board, problem.to_move, moves, budget);
  if (!verdict) return false;
  if (verdict->cleared) {
    solution.at_most = turns_for(moves, problem.to_move);
    solution.cleared = true;
  } else {
    solution.at_least = std::min(turns_for(moves + 1, problem.to_move), problem.turns_left);
  }
  if (verdict->cleared == (problem.to_move == Role::attacker)) solution.move = verdict->move;
  return true;
}

// Each step repeats a part of the proof, which the table mostly still holds.
std::vector<Move> perfect_line(Problem problem, const Solution& solution, Prover& prover, Budget& budget) {
  std::vector<Move> line;
  for (int turns = solution.at_most; turns > 0; --turns, problem.to_move = opponent(problem.to_move)) {
    // The defender must outlast one turn fewer. An attacker that cannot clear may as well do anything.
    const int within = problem.to_move == Role::defender ? turns - 1 : solution.cleared ? turns : 0;
    const int moves = attacker_moves_in(within, problem.to_move);
    const auto verdict = prover.clears(problem.board, problem.to_move, moves, budget);
    if (!verdict) break;
    line.push_back(verdict->move);
    problem.board.apply(verdict->move);
  }
  return line;
}

}  // namespace

Solution deepen(const Problem& problem, Prover& prover, Budget& budget) {
  if (problem.board.cleared()) return {.cleared = true};
  Solution solution{.at_most = problem.turns_left};
  const int most_moves = attacker_moves_in(problem.turns_left, problem.to_move);
  for (int moves = 0; moves <= most_moves && !solution.cleared; ++moves) {
    if (!narrow(solution, problem, moves, prover, budget)) break;
  }
  return solution;
}

Solution solve(const Problem& problem, const ProverResources& resources, Budget& budget) {
  const auto prover = Prover::create(problem.board, resources);
  Solution solution;
  budget.lend(0.97, [&](Budget& part) { solution = deepen(problem, *prover, part); });
  if (solution.exact()) solution.line = perfect_line(problem, solution, *prover, budget);
  return solution;
}

}  // namespace beamref
