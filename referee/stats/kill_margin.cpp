#include "stats/kill_margin.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "game/game_state.hpp"

namespace beamref {
namespace {

// The turn on which each Target fell, in rising order. A damaged log's moves count until one is not legal.
std::vector<int> kill_turns(const Board& start, std::span<const Move> moves) {
  std::vector<int> turns;
  GameState state(start);
  for (const Move move : moves) {
    if (!state.may_move(move.robot)) break;
    const Slide slide = state.play(move);
    turns.insert(turns.end(), slide.destroyed.size(), state.turns_played());
  }
  return turns;
}

}  // namespace

double kill_margin(const Board& start, std::span<const Move> own, std::span<const Move> rival) {
  const int targets = start.robots(Role::defender).size();
  const std::size_t turns = std::min(own.size(), rival.size());
  if (turns == 0) return 0;
  const auto lifetimes = [&](std::span<const Move> moves) {
    std::vector<int> lived = kill_turns(start, moves.first(turns));
    // A Target that still stands is taken to be halfway through its life.
    lived.resize(targets, static_cast<int>(2 * turns));
    return lived;
  };
  const std::vector<int> own_prey = lifetimes(own);
  const std::vector<int> rival_prey = lifetimes(rival);
  double sum = 0;
  for (int i = 0; i < targets; ++i) {
    // The root and the cap keep one long chase from outweighing many short ones.
    const double lead = std::log(1.0 * rival_prey[i] / own_prey[i]);
    sum += std::copysign(std::min(1.0, std::sqrt(std::abs(lead))), lead);
  }
  return sum / targets;
}

}  // namespace beamref
