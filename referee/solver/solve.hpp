// The result of a position under perfect play, or proven bounds on it.
#pragma once

#include <vector>

#include "solver/prover.hpp"

namespace beamref::solver {

struct Problem {
  Board board;
  Role to_move = Role::defender;
  int turns_left = default_max_turns;
};

// Turns count from the position. A game that the attacker cannot clear lasts for all the turns that are left.
struct Solution {
  int at_least = 0;
  int at_most = 0;
  bool cleared = false;  // the attacker is proven to clear the board within `at_most`
  // It holds the mover's bound: `at_most` for the attacker, `at_least` for the defender.
  std::optional<Move> move;
  std::vector<Move> line;  // perfect play to the end, if exact and asked for

  bool exact() const { return at_least == at_most; }
};

// Raises the lower bound until it is the result or the budget is spent.
Solution deepen(const Problem& problem, Prover& prover, Budget& budget);

// Also finds the line, or else spends the end of the budget on an upper bound.
Solution solve(const Problem& problem, const ProverResources& resources, Budget& budget);

}  // namespace beamref::solver
