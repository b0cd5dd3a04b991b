// Sets of cells, and which of them are connected.
#pragma once

#include "game/board.hpp"

namespace beamref {

class Region {
 public:
  bool contains(Square square) const { return rows_[square / row_stride] >> x_of(square) & 1U; }
  void insert(Square square) { rows_[square / row_stride] |= 1U << x_of(square); }
  void erase(Square square) { rows_[square / row_stride] &= ~(1U << x_of(square)); }
  int size() const;
  Region& operator|=(const Region& other);
  friend bool operator==(const Region&, const Region&) = default;

  // The part of this region that is connected to `start`, which must be in it.
  Region part_around(Square start) const;

  static Region not_wall(const Board& board);
  // Floor and the Targets' own cells: all that is still open to the defender.
  static Region open_to_targets(const Board& board);

 private:
  template <typename Predicate>
  static Region where(const Board& board, Predicate belongs);

  std::array<std::uint32_t, max_side + 2> rows_{};
};

// The number of cells that are connected to some Target through floor, the Targets' own included.
int targets_room(const Board& board);

// The robots that walls cut off from the robot with the lowest ID.
SmallSet cut_off_robots(const Board& board);

}  // namespace beamref
