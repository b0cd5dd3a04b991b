#include "solver/arena.hpp"

#include <algorithm>

#include "game/region.hpp"

namespace beamref::solver {

std::vector<Square> arena_squares(const Board& board) {
  const Region open = Region::open_to_targets(board);
  std::vector<Region> rooms;
  for (const int target : board.robots(Role::defender))
    rooms.push_back(open.part_around(board.square_of(target)));
  std::vector<Square> squares;
  for (Square square = square_at(0, 0); square < square_at(0, board.height()); ++square) {
    if (std::ranges::any_of(rooms, [&](const Region& room) { return room.contains(square); })) {
      squares.push_back(square);
    }
  }
  return squares;
}

}  // namespace beamref::solver
