#include "tui/board_picture.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "report/narration.hpp"

namespace beamref {
namespace {

bool is_on_path(Square square, const Slide& slide) {
  const auto [first, last] = std::minmax(slide.from, slide.to);
  return square >= first && square <= last && (y_of(first) == y_of(last) || x_of(square) == x_of(first));
}

// Orange against blue, as on the page.
std::string cell_picture(const MarkedBoard& marked, Square square, const Style& style) {
  const Cell cell = marked.board.at(square);
  const auto painted = [&](std::string_view code, const std::string& text) {
    return style.paint(code, fmt::format("{:>{}}", text, cell_width));
  };
  if (is_robot(cell)) {
    const int robot = static_cast<int>(cell);
    const bool is_beam = marked.board.robots(Role::attacker).contains(robot);
    std::string label = robot_label(is_beam ? Role::attacker : Role::defender, robot);
    const std::string_view colour = is_beam ? "1;38;5;208" : "1;38;5;33";
    if (marked.focus != square) return painted(colour, label);
    label.front() = static_cast<char>(std::toupper(label.front()));
    return painted(fmt::format("{};7", colour), label);
  }
  const std::string terrain(1, static_cast<char>(cell));
  if (cell == Cell::wall) return painted("38;5;246;48;5;242", terrain);
  const bool is_lit = marked.slide && is_on_path(square, *marked.slide);
  if (cell == Cell::trail) return painted(is_lit ? "38;5;16;48;5;215" : "38;5;173", terrain);
  return painted(is_lit ? "38;5;16;48;5;153" : "2", terrain);
}

int first_in_view(int centre, int shown, int all) { return std::clamp(centre - shown / 2, 0, all - shown); }

}  // namespace

std::vector<std::string> board_picture(const MarkedBoard& marked, const Style& style, Viewport view) {
  const Board& board = marked.board;
  const int columns = std::clamp(view.columns, 1, board.width());
  const int rows = std::clamp(view.rows, 1, board.height());
  const Square centre = view.centre.value_or(marked.focus.value_or(square_at(0, 0)));
  const int left = first_in_view(x_of(centre), columns, board.width());
  const int top = first_in_view(y_of(centre), rows, board.height());
  const auto number = [&](int value) { return style.dim(fmt::format("{:>{}}", value, cell_width)); };

  std::vector<std::string> lines{std::string(cell_width, ' ')};
  for (int x = left; x < left + columns; ++x) lines.front() += number(x);
  for (int y = top; y < top + rows; ++y) {
    std::string& line = lines.emplace_back(number(y));
    for (int x = left; x < left + columns; ++x) line += cell_picture(marked, square_at(x, y), style);
  }
  return lines;
}

}  // namespace beamref
