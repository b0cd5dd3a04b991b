#include "played_problem.hpp"

#include "game/generator.hpp"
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

int turns_of_game(Board board, WeightedPlayer& attacker, WeightedPlayer& defender, Random luck) {
  int turns = 0;
  while (turns < default_max_turns && !board.cleared()) {
    const Role role = role_on_turn(++turns);
    board.apply((role == Role::attacker ? attacker : defender).choose(board, role, luck));
  }
  return turns;
}

}  // namespace

PlayedProblem::PlayedProblem() {
  for (const double weight : solver::tuned_weights) reference_.push_back(weight / highest_weight);
  for (const double weight : detuned_weights) start_.push_back(weight / highest_weight);
  for (const double value : start_) dimensions_.push_back({.start = value});
}

double PlayedProblem::play(const Point& first, const Point& second, Random& random) {
  const Board board = generate_map(Tier::small, random.next());
  const Random luck(random.next());
  WeightedPlayer one(board, weights_at(first));
  WeightedPlayer other(board, weights_at(second));
  const int own_turns = turns_of_game(board, one, other, luck);
  const int rival_turns = turns_of_game(board, other, one, luck);
  return own_turns < rival_turns ? 1 : own_turns == rival_turns ? 0.5 : 0;
}

}  // namespace beamref
