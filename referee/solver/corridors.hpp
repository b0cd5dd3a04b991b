// How many moves a lone Beam robot needs to get onto each corridor, a line of cells from wall to wall.
#pragma once

#include <vector>

#include "solver/grid.hpp"

namespace beamref::solver {

class Corridors {
 public:
  static constexpr std::uint8_t never = 255;

  // Sixteen distances, which the compiler handles in one instruction.
  using Block = std::uint8_t __attribute__((vector_size(16)));

  explicit Corridors(const Board& board);

  int blocks() const { return blocks_; }
  int along(Square square, Direction direction) const {
    return through_[square][is_vertical(direction) ? 1 : 0];
  }
  Block distances_from(Square square, int block) const;

 private:
  std::array<std::array<std::uint16_t, 2>, square_count> through_{};
  int blocks_ = 0;
  std::vector<Block> distances_;  // from each corridor to each
};

// The distance of every corridor from the Beam robot that is nearest to it.
class Reach {
 public:
  explicit Reach(const Corridors& corridors);

  void measure(const Beams& beams);
  // As if one of the measured robots had made this move. It is much cheaper than measuring again.
  void suppose(Square from, Square to);

  int along(Square square, Direction direction) const {
    return reinterpret_cast<const std::uint8_t*>(supposed_.data())[corridors_.along(square, direction)];
  }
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
