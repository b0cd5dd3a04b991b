#include "solver/player.hpp"

#include <algorithm>

#include "solver/moves.hpp"
#include "solver/solve.hpp"

namespace beamref::solver {
namespace {

constexpr ProverResources resources{.threads = 1, .memory = std::size_t{128} << 20};

// The protocol does not tell a bot the turn, so it plays as if all were still to come.
Solution try_to_prove(const Board& board, Role role, Prover& prover, Survey& survey, Budget& budget) {
  const Problem problem{board, role};
  Solution solution;
  budget.lend(0.05, [&](Budget& part) { solution = deepen(problem, prover, part); });
  if (solution.exact()) return solution;
  float estimate = 0;
  budget.lend(0.02, [&](Budget& part) { estimate = search_tree(board, role, survey, part).turns; });
  // A proof is only worth more of the budget if it seems to be nearly there.
  if (estimate < solution.at_least + (board.robots(Role::attacker).size() > 4 ? 2 : 6)) {
    budget.lend(0.6, [&](Budget& part) { solution = deepen(problem, prover, part); });
  }
  return solution;
}

bool follows_by_defence(const Board& before, const Board& now) {
  return std::ranges::any_of(all_moves(before, Role::defender),
                             [&](Move move) { return after(before, move) == now; });
}

}  // namespace

Move Player::choose(const Board& board, Role role, Budget budget) {
  notice_new_game(board, role);
  if (role == Role::defender) return defend(board, budget);
  const Move move = attack(board, budget);
  after_last_attack_ = after(board, move);
  return move;
}

// Nothing announces a game to a process that is kept for several.
void Player::notice_new_game(const Board& board, Role role) {
  if (!survey_ || survey_->walls != walls_of(board)) survey_.emplace(board);
  const auto last = std::exchange(after_last_attack_, std::nullopt);
  if (role == Role::defender || !last || !follows_by_defence(*last, board)) {
    hunt_ = {};
    prover_.reset();
    kill_moves_ = 0;
  }
}

// The table still holds the proof, so a small budget does not lose it. The defender may have opened a shorter
// way.
std::optional<Move> Player::continue_kill(const Board& board, Budget& budget) {
  const int moves = std::exchange(kill_moves_, 0);
  const auto known = moves > 0 ? prover_->clears(board, Role::attacker, moves, budget) : std::nullopt;
  if (!known || !known->cleared) return std::nullopt;
  const Solution shortest = deepen({board, Role::attacker}, *prover_, budget);
  kill_moves_ = shortest.move ? shortest.at_most / 2 : moves - 1;
  return shortest.move.value_or(known->move);
}

Move Player::attack(const Board& board, Budget& budget) {
  if (const auto move = continue_kill(board, budget)) return *move;
  Solution solution;
  if (hunt_.is_at_a_loss()) {
    // Only a proof finds a way that takes three robots. It may need the budgets of many moves.
    budget.lend(0.9, [&](Budget& part) { solution = deepen({board, Role::attacker}, *prover_, part); });
  } else {
    prover_ = Prover::create(board, resources);
    solution = try_to_prove(board, Role::attacker, *prover_, *survey_, budget);
  }
  if (!solution.move) return hunt_.attack(board, *survey_, budget).move;
  hunt_ = {};
  kill_moves_ = solution.at_most / 2;
  return *solution.move;
}

// A proof's move is as likely as any to make the attacker's task plain, so it only overrules one that is
// worse.
Move Player::defend(const Board& board, Budget& budget) {
  const auto prover = Prover::create(board, resources);
  const Solution solution = try_to_prove(board, Role::defender, *prover, *survey_, budget);
  Move move;
  budget.lend(solution.exact() ? 0.1 : 0.9,
              [&](Budget& part) { move = search_tree(board, Role::defender, *survey_, part).move; });
  const auto verdict = prover->clears(after(board, move), Role::attacker, solution.at_least / 2 - 1, budget);
  const bool is_worse = verdict ? verdict->cleared : solution.exact();
  return is_worse ? solution.move.value_or(move) : move;
}

}  // namespace beamref::solver
