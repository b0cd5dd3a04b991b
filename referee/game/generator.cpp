#include "game/generator.hpp"

#include "game/random.hpp"
#include "game/region.hpp"

namespace beamref {
namespace {

Square random_floor(const Board& board, Random& random) {
  for (;;) {
    const int x = random.below(board.width());
    const Square square = square_at(x, random.below(board.height()));
    if (board.at(square) == Cell::floor) return square;
  }
}

}  // namespace

void place_robots(Board& board, const TierRules& rules, Random& random) {
  for (int robot = 0; robot < rules.beams + rules.targets; ++robot)
    board.place(robot < rules.beams ? Role::attacker : Role::defender, robot, random_floor(board, random));
}

Board generate_map(Tier tier, std::uint64_t seed) {
  const TierRules& rules = rules_of(tier);
  const int cells = rules.side * rules.side;
  Random random(derive_seed(seed, rules.side));
  for (;;) {
    Board board(rules.side, rules.side);
    for (int walls = random.between(cells * 19 / 100, cells * 23 / 100); walls > 0; --walls) {
      board.set_terrain(random_floor(board, random), Cell::wall);
    }
    place_robots(board, rules, random);
    if (cut_off_robots(board).empty()) return board;
  }
}

}  // namespace beamref
