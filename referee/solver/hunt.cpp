#include "solver/hunt.hpp"

#include <algorithm>

#include "solver/moves.hpp"
#include "solver/way_in.hpp"

namespace beamref::solver {
namespace {

constexpr int patience = 3;  // moves
// A search for a way that fails is dear, and is not repeated for this many moves.
constexpr int moves_after_failure = 40;
// From this distance for the best two robots, more together are often quicker.
constexpr int worth_a_stack = 8;

bool kills(const Board& board, Move move) { return !board.preview(move).destroyed.empty(); }

}  // namespace

void Hunt::start_afresh() {
  best_estimate_.reset();
  idle_moves_ = 0;
  way_.clear();
}

bool Hunt::keeps_access(const Board& board, Move move, Survey& survey) {
  return kills(board, move) || access_.is_kept(Beams(after(board, move)), survey);
}

Advice Hunt::attack(const Board& board, TreeSearch& search, Budget& budget) {
  Survey& survey = search.survey();
  access_.watch(board);
  if (way_.empty() && idle_moves_ >= patience) {
    const Field field(board);
    way_ = way_in(field.targets(), board, survey, worth_a_stack,
                  [&](const Beams& beams) { return access_.is_kept(beams, survey); });
    if (way_.empty())
      way_ =
          way_in(field.targets(), board, survey, worth_a_stack, [](const Beams& /*beams*/) { return true; });
    idle_moves_ = way_.empty() ? -moves_after_failure : 0;
  }
  std::vector<Move> allowed;
  if (!way_.empty()) {
    allowed = all_moves(board, Role::attacker);
    std::erase_if(allowed,
                  [&](Move move) { return move != way_.front().push().on(board) && !kills(board, move); });
    way_.erase(way_.begin());
  }
  Advice advice = search.advise(board, Role::attacker, budget, allowed);
  if (allowed.empty() && !keeps_access(board, advice.move, survey)) {
    std::vector<Move> safe = all_moves(board, Role::attacker);
    std::erase_if(safe, [&](Move move) { return !keeps_access(board, move, survey); });
    Budget glance{std::ssize(advice.options)};
    advice = search.advise(board, Role::attacker, glance, safe);
  }
  if (kills(board, advice.move) || (!allowed.empty() && way_.empty())) {
    start_afresh();
  } else if (!best_estimate_ || advice.turns < *best_estimate_ - 1) {
    best_estimate_ = advice.turns;
    idle_moves_ = 0;
  } else {
    ++idle_moves_;
  }
  return advice;
}

}  // namespace beamref::solver
