#include "game/state_writer.hpp"

namespace beamref {
namespace {

// Always a whole stride, which compiles to a few vector instructions. What overshoots is overwritten.
void write_terrain(const Cell* __restrict cells, char* __restrict out) {
  for (int x = 0; x < row_stride; ++x) {
    out[2 * x] = static_cast<char>(cells[x]);
    out[2 * x + 1] = ' ';
  }
}

char* write_number(int number, char after, char* out) {
  *out = static_cast<char>('0' + number / 10);
  out += number >= 10 ? 1 : 0;
  *out++ = static_cast<char>('0' + number % 10);
  *out++ = after;
  return out;
}

}  // namespace

std::string_view StateWriter::write(const Board& board, Role to_move) {
  const int width = board.width();
  const int height = board.height();
  const SmallSet beams = board.robots(Role::attacker);
  char* out = write_number(height, '\n', write_number(width, ' ', buffer_.data()));
  *out++ = letter(to_move);
  *out++ = '\n';
  for (int y = 0; y < height; ++y) {
    const Cell* row = board.cells_from(square_at(0, y));
    int x = 0;
    for (const int column : board.robot_columns(y)) {
      write_terrain(row + x, out);
      out += 2 * (column - x);
      const int robot = static_cast<int>(row[column]);
      *out++ = beams.contains(robot) ? 'b' : 't';
      out = write_number(robot, ' ', out);
      x = column + 1;
    }
    write_terrain(row + x, out);
    out += 2 * (width - x);
    out[-1] = '\n';
  }
  return {buffer_.data(), out};
}

std::string state_text(const Board& board, Role to_move) {
  StateWriter writer;
  return std::string(writer.write(board, to_move));
}

}  // namespace beamref
