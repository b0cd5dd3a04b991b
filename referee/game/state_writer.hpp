// A state as the protocol writes it.
#pragma once

#include <string>
#include <string_view>

#include "game/board.hpp"

namespace beamref {

// Writes states without allocating. Each text is valid until the next call.
class StateWriter {
 public:
  std::string_view write(const Board& board, Role to_move);

 private:
  // The head, the cells, the robots' IDs, and room for the last copy to overshoot.
  std::array<char, 8 + 2 * max_side * max_side + 2 * (max_robot_id + 1) + 2 * row_stride> buffer_;
};

std::string state_text(const Board& board, Role to_move);

}  // namespace beamref
