#include "solver/grid.hpp"

namespace beamref::solver {

Beams::Beams(const Board& board) : obstacles_(walls_of(board)) {
  const auto bits_between = [](unsigned first, unsigned last) { return (2U << last) - (1U << first); };
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      const Square square = square_at(x, y);
      if (board.at(square) == Cell::wall) continue;
      sight_[square] = {bits_between(Obstacles::column_of(stop(square, Direction::left)),
                                     Obstacles::column_of(stop(square, Direction::right))),
                        bits_between(Obstacles::row_of(stop(square, Direction::up)),
                                     Obstacles::row_of(stop(square, Direction::down)))};
    }
  }
  for (const int beam : board.robots(Role::attacker)) {
    squares_[count_++] = board.square_of(beam);
    obstacles_.toggle(board.square_of(beam));
  }
}

}  // namespace beamref::solver
