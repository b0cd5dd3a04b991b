// Sets of squares in which a slide is one bit scan, and the Beam robots on top of them.
#pragma once

#include <algorithm>
#include <span>

#include "game/board.hpp"
#include "game/random.hpp"

namespace beamref::solver {

constexpr bool is_vertical(Direction direction) { return static_cast<int>(direction) % 2 == 0; }
constexpr Direction reverse(Direction direction) { return all_directions[static_cast<int>(direction) ^ 2]; }
constexpr Direction across(Direction direction) {
  return is_vertical(direction) ? Direction::left : Direction::up;
}

// A move named by the square it starts from, since robots of one side are interchangeable in a search.
struct Push {
  std::uint16_t code;

  Push() = default;
  Push(Square from, Direction direction) : code(from * 4 + static_cast<int>(direction)) {}

  Square from() const { return code / 4; }
  Direction direction() const { return all_directions[code % 4]; }
  Move on(const Board& board) const { return {static_cast<std::uint8_t>(board.at(from())), direction()}; }

  friend bool operator==(Push, Push) = default;
};

// Random numbers whose exclusive-or names a position.
struct SquareKeys {
  std::uint64_t beam;
  std::uint64_t target;
  std::uint64_t trail;
};

inline constexpr auto square_keys = [] {
  std::array<SquareKeys, square_count> keys{};
  Random random(1);
  for (SquareKeys& key : keys) key = {random.next(), random.next(), random.next()};
  return keys;
}();

// What stops a robot, held both by row and by column. The border is always in it.
class Obstacles {
 public:
  template <typename Predicate>
  Obstacles(const Board& board, Predicate stops) {
    rows_.fill(~0U);
    columns_.fill(~0U);
    for (int y = 0; y < board.height(); ++y) {
      for (int x = 0; x < board.width(); ++x) {
        if (!stops(board.at(square_at(x, y)))) toggle(square_at(x, y));
      }
    }
  }

  bool contains(Square square) const { return row(square) >> column_of(square) & 1U; }
  std::uint32_t row(Square square) const { return rows_[row_of(square)]; }
  std::uint32_t column(Square square) const { return columns_[column_of(square)]; }

  void toggle(Square square) {
    rows_[row_of(square)] ^= 1U << column_of(square);
    columns_[column_of(square)] ^= 1U << row_of(square);
  }

  int run(Square from, Direction direction) const {
    switch (direction) {
      case Direction::up: return std::countl_zero(column(from) << (32 - row_of(from)));
      case Direction::left: return std::countl_zero(row(from) << (32 - column_of(from)));
      case Direction::down: return std::countr_zero(column(from) >> (row_of(from) + 1));
      default: return std::countr_zero(row(from) >> (column_of(from) + 1));
    }
  }

  Square stop(Square from, Direction direction) const {
    return from + run(from, direction) * step(direction);
  }

  // How many of the two neighbours on a line are free.
  int ways_along(Square square, Direction direction) const {
    const std::uint32_t free = is_vertical(direction) ? ~column(square) >> (row_of(square) - 1)
                                                      : ~row(square) >> (column_of(square) - 1);
    return static_cast<int>((free & 1U) + (free >> 2 & 1U));
  }

  friend bool operator==(const Obstacles&, const Obstacles&) = default;

  // Both count from 1, after the border.
  static unsigned row_of(Square square) { return static_cast<unsigned>(square) / row_stride; }
  static unsigned column_of(Square square) { return static_cast<unsigned>(square + 1) % row_stride; }

 private:
  std::array<std::uint32_t, row_stride> rows_;
  std::array<std::uint32_t, row_stride> columns_;
};

inline Obstacles walls_of(const Board& board) {
  return {board, [](Cell cell) { return cell == Cell::wall; }};
}

// Where the Beam robots stand and how they move, which neither trail nor Targets affect.
class Beams {
 public:
  explicit Beams(const Board& board);

  std::span<const std::uint16_t> squares() const { return {squares_.data(), count_}; }
  Square stop(Square from, Direction direction) const { return obstacles_.stop(from, direction); }

  // Whether some Beam robot can hit a Target on `square` at once.
  bool cover(Square square) const {
    return ((obstacles_.row(square) & sight_[square].row) |
            (obstacles_.column(square) & sight_[square].column)) != 0;
  }

  // Whether one slide could take a lone Beam robot on one square over the other.
  bool in_line(Square one, Square other) const {
    if (y_of(one) == y_of(other)) return sight_[one].row == sight_[other].row;
    return x_of(one) == x_of(other) && sight_[one].column == sight_[other].column;
  }

  // `square` may be in the border.
  bool stand_on(Square square) const { return sight_[square].row != 0 && obstacles_.contains(square); }

  int index_of(Square square) const { return std::ranges::find(squares_, square) - squares_.begin(); }

  void move(int beam, Square to) {
    obstacles_.toggle(squares_[beam]);
    obstacles_.toggle(to);
    squares_[beam] = to;
  }

 private:
  // The bits of a square's row and column that no wall hides from it.
  struct Sight {
    std::uint32_t row = 0;
    std::uint32_t column = 0;
  };

  Obstacles obstacles_;
  std::array<std::uint16_t, max_robot_id + 1> squares_{};
  std::size_t count_ = 0;
  std::array<Sight, square_count> sight_;
};

}  // namespace beamref::solver
