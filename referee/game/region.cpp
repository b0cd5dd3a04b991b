#include "game/region.hpp"

namespace beamref {

int Region::size() const {
  int cells = 0;
  for (const std::uint32_t row : rows_) cells += std::popcount(row);
  return cells;
}

Region& Region::operator|=(const Region& other) {
  for (std::size_t row = 0; row < rows_.size(); ++row) rows_[row] |= other.rows_[row];
  return *this;
}

Region Region::part_around(Square start) const {
  Region part;
  part.insert(start);
  constexpr std::uint32_t grid_rows = ((1U << max_side) - 1) << 1;
  SmallSet stale{(7U << y_of(start)) & grid_rows};
  for (bool first = true; !stale.empty();) {
    const int row = first ? start / row_stride : *stale;
    stale.erase(row);
    std::uint32_t reached = (part.rows_[row - 1] | part.rows_[row] | part.rows_[row + 1]) & rows_[row];
    if (!first && reached == part.rows_[row]) continue;
    first = false;
    for (std::uint32_t before = 0; before != reached;) {
      before = reached;
      reached = (reached | reached << 1 | reached >> 1) & rows_[row];
    }
    part.rows_[row] = reached;
    stale.bits |= (5U << (row - 1)) & grid_rows;
  }
  return part;
}

template <typename Predicate>
Region Region::where(const Board& board, Predicate belongs) {
  Region region;
  for (int y = 0; y < board.height(); ++y) {
    std::uint32_t row = 0;
    for (int x = 0; x < board.width(); ++x) row |= std::uint32_t{belongs(board.at(square_at(x, y)))} << x;
    region.rows_[y + 1] = row;
  }
  return region;
}

Region Region::not_wall(const Board& board) {
  return where(board, [](Cell cell) { return cell != Cell::wall; });
}

Region Region::open_to_targets(const Board& board) {
  Region open = where(board, [](Cell cell) { return cell == Cell::floor; });
  for (const int target : board.robots(Role::defender)) open.insert(board.square_of(target));
  return open;
}

int targets_room(const Board& board) {
  const Region open = Region::open_to_targets(board);
  SmallSet uncounted = board.robots(Role::defender);
  int cells = 0;
  while (!uncounted.empty()) {
    const Region room = open.part_around(board.square_of(*uncounted));
    cells += room.size();
    for (const int target : uncounted) {
      if (room.contains(board.square_of(target))) uncounted.erase(target);
    }
  }
  return cells;
}

SmallSet cut_off_robots(const Board& board) {
  const SmallSet robots{board.robots(Role::attacker).bits | board.robots(Role::defender).bits};
  const Region together = Region::not_wall(board).part_around(board.square_of(*robots));
  SmallSet cut_off;
  for (const int robot : robots) {
    if (!together.contains(board.square_of(robot))) cut_off.insert(robot);
  }
  return cut_off;
}

}  // namespace beamref
