#include "weighted_player.hpp"

#include <algorithm>
#include <cmath>

#include "../strength/area.hpp"

namespace beamref::solver {
namespace {

constexpr double alive = 4;
constexpr double infinity = 1e9;
constexpr int far = 5;

const std::array<double, square_count> logs = [] {
  std::array<double, square_count> table{};
  for (std::size_t i = 0; i < table.size(); ++i) table[i] = std::log1p(i);
  return table;
}();

}  // namespace

// Higher is better for the defender.
double WeightedPlayer::evaluate(const Field& field, const Beams& beams) const {
  const Rows open = open_cells(field, height_);
  double score = 0;
  for (const Square target : field.targets()) {
    const int cells = cells_in(area_around(target, open));
    int exits = 0;
    int refuge = 0;
    for (const Direction direction : all_directions) {
      const int run = field.closed().run(target, direction);
      if (run == 0) continue;
      const Square stop = target + run * step(direction);
      exits += beams.cover(stop) ? 0 : 1;
      refuge = std::max(refuge, std::min(reach_.of(stop), far));
    }
    int distance = 2 * max_side;
    for (const Square beam : beams.squares())
      distance =
          std::min(distance, std::abs(x_of(beam) - x_of(target)) + std::abs(y_of(beam) - y_of(target)));
    score += alive + weights_[0] * logs[cells] + weights_[1] * std::sqrt(exits) +
             weights_[2] * (beams.cover(target) ? 0 : 1) + weights_[3] * std::min(reach_.of(target), far) +
             weights_[4] * refuge + weights_[5] * logs[distance];
  }
  return score;
}

Move WeightedPlayer::choose(const Board& board, Role role, Random& random) {
  const Field field(board);
  Beams beams(board);
  const double sign = role == Role::defender ? 1 : -1;
  double best_score = -infinity;
  Push best{};
  reach_.measure(beams);
  for_each_play(field, beams, role, [&](Play play) {
    // A little luck, so that two such bots do not repeat their moves for ever.
    const double luck = 0.2 * random.fraction();
    double score = infinity;
    with_play(field, beams, role, play, [&](const Field& next) {
      if (role == Role::attacker) reach_.suppose(play.from, play.to);
      for_each_play(next, beams, opponent(role), [&](Play reply) {
        if (score <= best_score) return;
        if (role == Role::defender) reach_.suppose(reply.from, reply.to);
        with_play(next, beams, opponent(role), reply,
                  [&](const Field& last) { score = std::min(score, luck + sign * evaluate(last, beams)); });
      });
    });
    if (score <= best_score) return;
    best_score = score;
    best = play.push();
  });
  return best.on(board);
}

}  // namespace beamref::solver
