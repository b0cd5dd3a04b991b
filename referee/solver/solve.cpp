#include "solver/solve.hpp"

#include <algorithm>

#include "solver/siege.hpp"

namespace beamref::solver {
namespace {

int turns_for(int attacker_moves, Role to_move) {
  return 2 * attacker_moves - (to_move == Role::attacker ? 1 : 0);
}
int attacker_moves_in(int turns, Role to_move) { return (turns + (to_move == Role::attacker ? 1 : 0)) / 2; }

// Moves a bound by the verdict on clearing in `moves`.
void note(Solution& solution, const Problem& problem, int moves, Verdict verdict) {
  if (verdict.cleared) {
    solution.at_most = turns_for(moves, problem.to_move);
    solution.cleared = true;
  } else {
    solution.at_least = std::min(turns_for(moves + 1, problem.to_move), problem.turns_left);
  }
  if (verdict.cleared == (problem.to_move == Role::attacker)) solution.move = verdict.move;
}

Solution unsolved(const Problem& problem) {
  return problem.board.cleared() ? Solution{.cleared = true} : Solution{.at_most = problem.turns_left};
}

// Goes on from the lower bound. A game that lasts to its limit may still be cleared on the last turn.
void deepen(Solution& solution, const Problem& problem, Prover& prover, Budget& budget) {
  const int most_moves = attacker_moves_in(problem.turns_left, problem.to_move);
  for (int moves = attacker_moves_in(solution.at_least, problem.to_move);
       moves <= most_moves && !(solution.exact() && solution.cleared); ++moves) {
    const auto verdict = prover.clears(problem.board, problem.to_move, moves, budget);
    if (!verdict) break;
    note(solution, problem, moves, *verdict);
  }
}

void besiege(Solution& solution, const Problem& problem, const Budget& budget) {
  const auto siege = plan_siege(problem.board, attacker_moves_in(solution.at_most, problem.to_move), budget);
  if (siege) note(solution, problem, siege->moves, {true, siege->first_move});
}

// Lowers the upper bound with ever broader provers. Returns the one that closed the gap, if one did.
std::unique_ptr<Prover> lower_upper_bound(Solution& solution, const Problem& problem,
                                          const ProverResources& resources, Budget& budget) {
  constexpr int longest_game = 100;  // beyond it, a broader prover is the better hope
  for (int breadth = 2; breadth < Prover::every_move && !budget.spent(); ++breadth) {
    auto prover = Prover::create(problem.board, resources, breadth);
    for (int moves = 1; turns_for(moves, problem.to_move) < std::min(solution.at_most, longest_game);
         ++moves) {
      const auto verdict = prover->clears(problem.board, problem.to_move, moves, budget);
      if (!verdict) return nullptr;
      if (verdict->cleared) note(solution, problem, moves, *verdict);
    }
    if (solution.exact()) return prover;
  }
  return nullptr;
}

// Each step repeats a part of a proof, which the table of that side's prover mostly still holds.
std::vector<Move> perfect_line(Problem problem, const Solution& solution, Prover& attacker, Prover& defender,
                               Budget& budget) {
  std::vector<Move> line;
  for (int turns = solution.at_most; turns > 0; --turns, problem.to_move = opponent(problem.to_move)) {
    // The defender must outlast one turn fewer. An attacker that cannot clear may as well do anything.
    const bool clearing = problem.to_move == Role::attacker && solution.cleared;
    const int within = problem.to_move == Role::defender ? turns - 1 : clearing ? turns : 0;
    const int moves = attacker_moves_in(within, problem.to_move);
    auto verdict = (clearing ? attacker : defender).clears(problem.board, problem.to_move, moves, budget);
    // A narrow prover may fail to find its own proof again.
    if (verdict && verdict->cleared != clearing)
      verdict = defender.clears(problem.board, problem.to_move, moves, budget);
    if (!verdict) break;
    line.push_back(verdict->move);
    problem.board.apply(verdict->move);
  }
  return line;
}

}  // namespace

Solution deepen(const Problem& problem, Prover& prover, Budget& budget) {
  Solution solution = unsolved(problem);
  deepen(solution, problem, prover, budget);
  return solution;
}

Solution solve(const Problem& problem, const ProverResources& resources, Budget& budget) {
  const ProverResources for_narrow{resources.threads, resources.memory / 4};
  const auto prover =
      Prover::create(problem.board, {resources.threads, resources.memory - for_narrow.memory});
  Solution solution = unsolved(problem);
  const auto raise_lower_bound = [&](Budget& part) { deepen(solution, problem, *prover, part); };
  budget.lend(0.1, raise_lower_bound);
  if (!solution.exact()) budget.lend(0.7, [&](Budget& part) { besiege(solution, problem, part); });
  budget.lend(0.8, raise_lower_bound);
  std::unique_ptr<Prover> narrow;
  if (!solution.exact()) {
    budget.lend(0.9, [&](Budget& part) { narrow = lower_upper_bound(solution, problem, for_narrow, part); });
  }
  if (solution.exact())
    solution.line = perfect_line(problem, solution, narrow ? *narrow : *prover, *prover, budget);
  return solution;
}

}  // namespace beamref::solver
