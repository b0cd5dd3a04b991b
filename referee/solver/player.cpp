#include "solver/player.hpp"

#include <algorithm>
#include <utility>

#include "solver/moves.hpp"

namespace beamref::solver {
namespace {

constexpr ProverResources resources{.threads = 1, .memory = std::size_t{128} << 20};

// When a proof is tried, and how hard.
struct Ambition {
  float longest_game;  // by the estimate, in turns
  // A first try is followed up if its lower bound comes within this many turns of the estimate.
  float near_miss;
  // The positions of a proof are quicker than the tree's, and one that succeeds settles all later moves.
  std::int64_t proof_nodes_per_node;
};

constexpr Ambition with_few_robots{30, 9, 30};
constexpr Ambition with_many_robots{12, 2, 4};

// Shares of what is left of the budget.
constexpr double first_proof = 0.05;
constexpr double second_proof = 0.7;

bool is_crowded(const Board& board) { return board.robots(Role::attacker).size() > 4; }
const Ambition& ambition_on(const Board& board) {
  return is_crowded(board) ? with_many_robots : with_few_robots;
}

template <typename Work>
void spend_on_proof(const Board& board, Budget& budget, double share, Work work) {
  const std::int64_t rate = ambition_on(board).proof_nodes_per_node;
  budget.lend(share, [&](Budget& part) {
    Budget proof{std::min(part.nodes, Budget().nodes / rate) * rate, part.deadline};
    const std::int64_t granted = proof.nodes;
    work(proof);
    part.nodes -= (granted - proof.nodes) / rate;
  });
}

double share_for_a_glance(const Budget& budget) { return std::min(0.1, 600.0 / budget.nodes); }

bool follows(const Board& before, Role mover, const Board& now) {
  return std::ranges::any_of(all_moves(before, mover), [&](Move move) { return after(before, move) == now; });
}

}  // namespace

Move Player::choose(const Board& board, Role role, Budget budget) {
  notice_new_game(board, role);
  const Move move = role == Role::defender ? defend(board, budget) : attack(board, budget);
  after_last_move_ = after(board, move);
  return move;
}

// Nothing announces a game to a process that is kept for several.
void Player::notice_new_game(const Board& board, Role role) {
  if (after_last_move_ && follows(*after_last_move_, opponent(role), board)) return;
  if (!search_ || search_->survey().walls != walls_of(board)) search_.emplace(board, noise_);
  search_->forget();
  hunt_ = {};
  prover_.reset();
  is_solved_ = false;
  kill_moves_ = 0;
}

// The protocol does not tell a bot the turn, so it plays as if all were still to come.
Solution Player::try_to_prove(const Board& board, Role role, Budget& budget) {
  constexpr std::int64_t enough_for_a_proof = 100;
  const Problem problem{board, role};
  Solution solution{.at_most = problem.turns_left};
  if (budget.nodes < enough_for_a_proof) return solution;
  const auto prove = [&](Budget& part) { solution = deepen(problem, *prover_, part); };
  if (is_solved_) {
    spend_on_proof(board, budget, second_proof, prove);
  } else {
    float estimate = 0;
    budget.lend(share_for_a_glance(budget),
                [&](Budget& part) { estimate = search_->advise(board, role, part).turns; });
    const Ambition& ambition = ambition_on(board);
    if (estimate > ambition.longest_game) return solution;
    // A crowded board's arena shrinks so much from move to move that a new one is quicker.
    if (!prover_ || is_crowded(board)) prover_ = Prover::create(board, resources);
    spend_on_proof(board, budget, first_proof, prove);
    if (!solution.exact() && estimate < solution.at_least + ambition.near_miss)
      spend_on_proof(board, budget, second_proof, prove);
  }
  is_solved_ = solution.exact();
  return solution;
}

// The table still holds the proof, so a small budget does not lose it. The defender may have opened a shorter
// way.
std::optional<Move> Player::continue_kill(const Board& board, Budget& budget) {
  const int moves = std::exchange(kill_moves_, 0);
  std::optional<Move> move;
  spend_on_proof(board, budget, 1, [&](Budget& part) {
    const auto known = moves > 0 ? prover_->clears(board, Role::attacker, moves, part) : std::nullopt;
    if (!known || !known->cleared) return;
    const Solution shortest = deepen({board, Role::attacker}, *prover_, part);
    kill_moves_ = shortest.move ? shortest.at_most / 2 : moves - 1;
    move = shortest.move.value_or(known->move);
  });
  return move;
}

Move Player::attack(const Board& board, Budget& budget) {
  if (const auto move = continue_kill(board, budget)) return *move;
  const Solution solution = try_to_prove(board, Role::attacker, budget);
  if (!solution.move) return hunt_.attack(board, *search_, budget).move;
  hunt_.start_afresh();
  kill_moves_ = solution.at_most / 2;
  return *solution.move;
}

// A proof's move is as likely as any to make the attacker's task plain, so it only overrules one that is
// worse.
Move Player::defend(const Board& board, Budget& budget) {
  const Solution solution = try_to_prove(board, Role::defender, budget);
  Move move;
  budget.lend(solution.exact() ? share_for_a_glance(budget)
              : solution.move  ? 0.9
                               : 1,
              [&](Budget& part) { move = search_->advise(board, Role::defender, part).move; });
  if (!solution.move) return move;
  std::optional<Verdict> verdict;
  spend_on_proof(board, budget, 1, [&](Budget& part) {
    verdict = prover_->clears(after(board, move), Role::attacker, solution.at_least / 2 - 1, part);
  });
  const bool is_worse = verdict ? verdict->cleared : solution.exact();
  return is_worse ? *solution.move : move;
}

}  // namespace beamref::solver
