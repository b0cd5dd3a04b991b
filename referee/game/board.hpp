// The board and the rules of movement.
#pragma once

#include "game/types.hpp"

namespace beamref {

// A terrain's value is its character in the protocol. A value up to max_robot_id is the robot with that ID.
enum class Cell : std::uint8_t { floor = '.', wall = '*', trail = 'x' };

constexpr bool is_robot(Cell cell) { return static_cast<int>(cell) <= max_robot_id; }

// What one move does.
struct Slide {
  Square from = 0;
  Square to = 0;
  SmallSet destroyed;
};

class Board {
 public:
  Board() : Board(min_side, min_side) {}
  Board(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  Cell at(Square square) const { return cells_[square]; }

  // The cells from `square` on. A whole row_stride of them can be read from any square of the grid.
  const Cell* cells_from(Square square) const { return &cells_[square]; }
  SmallSet robot_columns(int y) const { return robot_columns_[y]; }

  SmallSet robots(Role role) const { return robots_[static_cast<int>(role)]; }
  Square square_of(int robot) const { return squares_[robot]; }
  bool cleared() const { return robots(Role::defender).empty(); }

  void set_terrain(Square square, Cell terrain) { cells_[square] = terrain; }
  void place(Role role, int robot, Square square);

  // Both need a living robot.
  Slide preview(Move move) const;
  Slide apply(Move move);

  friend bool operator==(const Board&, const Board&) = default;

 private:
  void remove(Role role, int robot, Cell left_behind);

  int width_;
  int height_;
  std::array<Cell, square_count> cells_;
  std::array<SmallSet, max_side> robot_columns_{};
  std::array<std::uint16_t, max_robot_id + 1> squares_{};
  std::array<SmallSet, 2> robots_{};
};

}  // namespace beamref
