// How many moves a lone Beam robot needs to get onto each corridor, a line of cells from wall to wall.
#pragma once

#include <algorithm>
#include <vector>

#include "solver/grid.hpp"

namespace beamref::solver {

class Corridors {
 public:
  static constexpr std::uint8_t never = 255;
  static constexpr int most = max_side * max_side + 2 * max_side;

  // Sixteen distances, which the compiler handles in one instruction.
  using Block = std::uint8_t __attribute__((vector_size(16)));

  explicit Corridors(const Board& board);

  int blocks() const { return blocks_; }
  int along(Square square, Direction direction) const {
    return through_[square][is_vertical(direction) ? 1 : 0];
  }
  // The corridors that cross the two ends of one.
  const std::array<int, 2>& exits(int corridor) const { return exits_[corridor]; }

  // The distances of all corridors from a robot on one square.
  struct Distances {
    const Block* by_row;
    const Block* by_column;

    Block block(int index) const {
      return by_row[index] < by_column[index] ? by_row[index] : by_column[index];
    }
    int to(int corridor) const {
      return std::min(reinterpret_cast<const std::uint8_t*>(by_row)[corridor],
                      reinterpret_cast<const std::uint8_t*>(by_column)[corridor]);
    }
  };
  Distances from(Square square) const {
    return {&distances_[through_[square][0] * blocks_], &distances_[through_[square][1] * blocks_]};
  }

 private:
  // Whether that shortened any of its distances.
  bool learn_from_exits(int corridor);

  std::array<std::array<std::uint16_t, 2>, square_count> through_{};
  int blocks_ = 0;
  std::vector<std::array<int, 2>> exits_;
  std::vector<Block> distances_;  // from each corridor to each
};

// The distance of every corridor from the Beam robot that is nearest to it.
class Reach {
 public:
  explicit Reach(const Corridors& corridors);

  void measure(const Beams& beams);
  // As if one of the measured robots had made this move. It is much cheaper than measuring again.
  void suppose(Square from, Square to);

  const Corridors& corridors() const { return corridors_; }
  int to(int corridor) const { return reinterpret_cast<const std::uint8_t*>(supposed_.data())[corridor]; }
  // From the next nearest of the measured robots.
  int second_to(int corridor) const {
    return reinterpret_cast<const std::uint8_t*>(second_nearest_.data())[corridor];
  }
  int along(Square square, Direction direction) const { return to(corridors_.along(square, direction)); }
  int of(Square square) const {
    return std::min(along(square, Direction::up), along(square, Direction::left));
  }

 private:
  const Corridors& corridors_;
  std::vector<Corridors::Block> nearest_;
  std::vector<Corridors::Block> second_nearest_;
  std::vector<Corridors::Block> supposed_;
};

}  // namespace beamref::solver
