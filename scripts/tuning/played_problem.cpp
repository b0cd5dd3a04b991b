#include "played_problem.hpp"

#include "game/game_state.hpp"
#include "game/generator.hpp"
#include "stats/kill_margin.hpp"
#include "weighted_player.hpp"

namespace beamref {
namespace {

using solver::WeightedPlayer;
using solver::Weights;

// Each weight's range is from 0 to this.
constexpr double highest_weight = 3;
constexpr Weights detuned_weights{0.3, 2.5, 0.3, 0.1, 0.1, 2.0};

Weights weights_at(const Point& point) {
  Weights weights{};
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = highest_weight * point[i];
  return weights;
}

struct PlayedGame {
  GameState state;
  WeightedPlayer attacker;
  WeightedPlayer defender;
  Random luck;
  std::vector<Move> moves;

  void play_turn() {
    const Role role = state.to_move();
    moves.push_back((role == Role::attacker ? attacker : defender).choose(state.board(), role, luck));
    state.play(moves.back());
  }
};

}  // namespace

PlayedProblem::PlayedProblem() {
  for (const double weight : solver::tuned_weights) reference_.push_back(weight / highest_weight);
  for (const double weight : detuned_weights) start_.push_back(weight / highest_weight);
  for (const double value : start_) dimensions_.push_back({.start = value});
}

// In step and only until the winner is known, as `tune` plays.
CaseResult PlayedProblem::play(const Point& first, const Point& second, Random& random, Tier tier) {
  const Board board = generate_map(tier, random.next());
  const Random luck(random.next());
  PlayedGame own{GameState(board), {board, weights_at(first)}, {board, weights_at(second)}, luck};
  PlayedGame rival{GameState(board), {board, weights_at(second)}, {board, weights_at(first)}, luck};
  while (!own.state.is_over() && !rival.state.is_over()) {
    own.play_turn();
    rival.play_turn();
  }
  const bool has_cleared = own.state.board().cleared();
  const double score = has_cleared == rival.state.board().cleared() ? 0.5 : has_cleared ? 1 : 0;
  return {score, kill_margin(board, own.moves, rival.moves)};
}

}  // namespace beamref
