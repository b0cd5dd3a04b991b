// Reads states and maps, as the protocol writes them and as people save them.
#pragma once

#include <optional>
#include <stdexcept>
#include <string_view>

#include "game/board.hpp"

namespace beamref {

struct MapError : std::runtime_error {
  MapError(int line_number, const std::string& cause) : std::runtime_error(cause), line(line_number) {}
  int line;  // 0 when no one line is at fault
};

struct State {
  Board board;
  std::optional<Role> to_move;
};

// Any position, also a finished one.
State parse_state(std::string_view text);

// A position that a game can start from: both sides have robots, all in one region.
Board parse_map(std::string_view text);

}  // namespace beamref
