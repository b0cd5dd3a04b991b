#include "solver/move_costs.hpp"

#include "solver/moves.hpp"

namespace beamref::solver {

std::optional<MoveCosts> MoveCosts::prove(const Board& board, Role to_move, Budget& budget) {
  const Problem problem{board, to_move};
  auto prover = Prover::create(board, {.memory = std::size_t{128} << 20});
  Solution solution = deepen(problem, *prover, budget);
  if (!solution.exact() || !solution.cleared) return std::nullopt;
  return MoveCosts(problem, std::move(prover), std::move(solution));
}

Cost MoveCosts::cost_of(Move move, Budget& budget) {
  const Board next = after(problem_.board, move);
  if (next.cleared()) return {};
  // The attacker's moves that are left after a perfect move. A worse one adds to them, or the defender's
  // takes from them.
  const bool is_attack = problem_.to_move == Role::attacker;
  const int moves_left = turns_left() / 2;
  for (int lost = 0; 2 * lost < highest_cost; ++lost) {
    const int moves = is_attack ? moves_left + lost : moves_left - lost - 1;
    const auto verdict = prover_->clears(next, opponent(problem_.to_move), moves, budget);
    if (!verdict) return {2 * lost, false};
    if (verdict->cleared == is_attack) return {2 * lost};
  }
  return {highest_cost};
}

}  // namespace beamref::solver
