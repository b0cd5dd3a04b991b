// Moves on the referee's own Board, for where speed does not matter.
#pragma once

#include <vector>

#include "game/board.hpp"

namespace beamref::solver {

inline std::vector<Move> all_moves(const Board& board, Role role) {
  std::vector<Move> moves;
  for (const int robot : board.robots(role)) {
    for (const Direction direction : all_directions)
      moves.push_back({static_cast<std::uint8_t>(robot), direction});
  }
  return moves;
}

inline Board after(Board board, Move move) {
  board.apply(move);
  return board;
}

}  // namespace beamref::solver
