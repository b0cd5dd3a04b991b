#include "game/board.hpp"

#include <algorithm>

namespace beamref {

Board::Board(int width, int height) : width_(width), height_(height) {
  cells_.fill(Cell::wall);
  for (int y = 0; y < height; ++y) std::fill_n(&cells_[square_at(0, y)], width, Cell::floor);
}

void Board::place(Role role, int robot, Square square) {
  cells_[square] = static_cast<Cell>(robot);
  squares_[robot] = square;
  robots_[static_cast<int>(role)].insert(robot);
  robot_columns_[y_of(square)].insert(x_of(square));
}

void Board::remove(Role role, int robot, Cell left_behind) {
  const Square square = squares_[robot];
  cells_[square] = left_behind;
  squares_[robot] = 0;
  robots_[static_cast<int>(role)].erase(robot);
  robot_columns_[y_of(square)].erase(x_of(square));
}

Slide Board::preview(Move move) const {
  const bool is_beam = robots(Role::attacker).contains(move.robot);
  const int stride = step(move.direction);
  Slide slide{square_of(move.robot), square_of(move.robot), {}};
  for (;; slide.to += stride) {
    const Cell next = at(slide.to + stride);
    if (next == Cell::floor) continue;
    if (!is_beam) return slide;
    if (next == Cell::trail) continue;
    if (!robots(Role::defender).contains(static_cast<int>(next))) return slide;
    slide.destroyed.insert(static_cast<int>(next));
  }
}

Slide Board::apply(Move move) {
  const Slide slide = preview(move);
  const Role role = robots(Role::attacker).contains(move.robot) ? Role::attacker : Role::defender;
  remove(role, move.robot, Cell::floor);
  if (role == Role::attacker) {
    for (const int target : slide.destroyed) remove(Role::defender, target, Cell::trail);
    for (Square square = slide.from; square != slide.to; square += step(move.direction)) {
      cells_[square] = Cell::trail;
    }
  }
  place(role, move.robot, slide.to);
  return slide;
}

}  // namespace beamref
