// A board as lines of text, with its coordinates. Colour only repeats what the characters say.
#pragma once

#include <optional>
#include <vector>

#include "game/board.hpp"
#include "support/output.hpp"

namespace beamref {

// In characters. The rows' numbers take one cell's width, and the columns' numbers one line.
inline constexpr int cell_width = 3;

struct MarkedBoard {
  Board board;
  std::optional<Slide> slide;   // its path is lit
  std::optional<Square> focus;  // the robot here has a capital letter
};

// The part of a board that is drawn: at most this many cells, around the focus unless it has its own centre.
struct Viewport {
  int columns = max_side;
  int rows = max_side;
  std::optional<Square> centre;
};

std::vector<std::string> board_picture(const MarkedBoard& marked, const Style& style, Viewport view = {});

}  // namespace beamref
