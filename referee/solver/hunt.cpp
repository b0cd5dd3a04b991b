#include "solver/hunt.hpp"

#include <algorithm>

#include "solver/moves.hpp"

namespace beamref::solver {
namespace {

constexpr int patience = 2;  // moves

class Distance {
 public:
  Distance(const Board& board, Survey& survey)
      : field_(board), beams_(board), reach_(survey.corridors), pair_distances_(survey.pair_distances) {}

  // The moves that it takes to sweep `goal`, the last one included.
  int to(Square goal) {
    reach_.measure(beams_);
    return 1 + std::min(reach_.of(goal), pair_distances_.moves_to_cover(goal, beams_));
  }

  // The plays after which at most `moves` more bring the distance to `goal` under `limit`.
  std::vector<Play> plays_under(int limit, Square goal, int moves) {
    std::vector<Play> plays;
    for_each_play(field_, beams_, Role::attacker, [&](Play play) {
      if (play.to == play.from) return;
      with_play(field_, beams_, Role::attacker, play, [&](const Field& /*next*/) {
        if (moves == 0 ? to(goal) < limit : !plays_under(limit, goal, moves - 1).empty())
          plays.push_back(play);
      });
    });
    return plays;
  }

 private:
  Field field_;
  Beams beams_;
  Reach reach_;
  PairDistances& pair_distances_;
};

bool kills(const Board& board, Move move) { return !board.preview(move).destroyed.empty(); }

bool sweeps(const Board& board, Move move, Square goal) {
  const Board next = after(board, move);
  return next.at(goal) == Cell::trail || next.square_of(move.robot) == goal;
}

}  // namespace

std::optional<Hunt::Goal> Hunt::nearest_goal(const Board& board, Survey& survey) {
  Distance distance(board, survey);
  std::optional<Goal> nearest;
  for (const int target : board.robots(Role::defender)) {
    const Goal goal{board.square_of(target), distance.to(board.square_of(target))};
    if (goal.distance <= PairDistances::out_of_reach && (!nearest || goal.distance < nearest->distance))
      nearest = goal;
  }
  return nearest;
}

// Empty if there is no way.
std::vector<Move> Hunt::moves_towards(Goal& goal, const Board& board, Survey& survey) {
  Distance distance(board, survey);
  std::vector<Move> moves;
  if (goal.distance > 1) {
    std::vector<Play> plays = distance.plays_under(goal.distance, goal.square, 0);
    if (plays.empty()) {
      // A third robot is in the way, and must step aside first.
      plays = distance.plays_under(goal.distance, goal.square, 1);
    } else {
      --goal.distance;
    }
    if (plays.empty()) return {};
    for (const Play play : plays) moves.push_back(play.push().on(board));
  }
  for (const Move move : all_moves(board, Role::attacker)) {
    if (sweeps(board, move, goal.square) || kills(board, move)) moves.push_back(move);
  }
  return moves;
}

bool Hunt::is_at_a_loss() const { return idle_moves_ > patience && !goal_; }

Advice Hunt::attack(const Board& board, Survey& survey, Budget& budget, const Network& network) {
  if (!goal_ && idle_moves_ >= patience) goal_ = nearest_goal(board, survey);
  const std::vector<Move> allowed = goal_ ? moves_towards(*goal_, board, survey) : std::vector<Move>();
  const Advice advice = search_tree(board, Role::attacker, survey, budget, network, allowed);
  if (kills(board, advice.move) ||
      (goal_ && (allowed.empty() || sweeps(board, advice.move, goal_->square)))) {
    *this = {};
  } else if (!best_estimate_ || advice.turns < *best_estimate_ - 1) {
    best_estimate_ = advice.turns;
    idle_moves_ = 0;
  } else {
    ++idle_moves_;
  }
  return advice;
}

}  // namespace beamref::solver
