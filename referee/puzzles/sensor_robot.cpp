#include <algorithm>
#include <array>
#include <tuple>

#include "puzzles/puzzle.hpp"
#include "puzzles/room.hpp"

namespace beamref {
namespace {

constexpr std::int64_t max_coordinate = 1'000'000'000;
constexpr std::int64_t max_vertices = 1'000'000;
constexpr std::int64_t max_commands = 1'000'000'000;
constexpr std::size_t max_output = 32 << 20;

Point read_point(PuzzleInput& input) {
  const std::int64_t x = input.number("an x coordinate", -max_coordinate, max_coordinate);
  return {x, input.number("a y coordinate", -max_coordinate, max_coordinate)};
}

std::vector<Point> read_outline(PuzzleInput& input, std::int64_t count) {
  if (count < 4) input.refuse(fmt::format("a room needs at least 4 vertices, not {}", count));
  const auto require_straight = [&](Point from, Point to) {
    if (from.x == to.x || from.y == to.y) return;
    input.refuse(fmt::format("the wall from ({}, {}) to ({}, {}) is slanted; walls are parallel to the axes",
                             from.x, from.y, to.x, to.y));
  };
  std::vector<Point> vertices{read_point(input)};
  while (std::ssize(vertices) < count) {
    vertices.push_back(read_point(input));
    require_straight(vertices.end()[-2], vertices.back());
  }
  require_straight(vertices.back(), vertices.front());
  return vertices;
}

// The room and the path, for a room that fits on a screen. Otherwise it stays empty.
class Drawing {
 public:
  Drawing() = default;
  Drawing(const std::vector<Point>& vertices, Room& room) {
    const auto [left, right] = std::ranges::minmax(vertices, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(vertices, {}, &Point::y);
    corner_ = {left.x, top.y};
    if (right.x - left.x >= 60 || top.y - bottom.y >= 60) return;
    for (std::int64_t y = top.y; y >= bottom.y; --y) {
      std::string& row = rows_.emplace_back();
      for (std::int64_t x = left.x; x <= right.x; ++x)
        row += room.is_wall({x, y}) ? "# " : room.is_inside({x, y}) ? ". " : "  ";
      row.resize(row.find_last_not_of(' ') + 1);
    }
  }

  void mark(Point point, char letter) {
    if (!rows_.empty()) rows_[corner_.y - point.y][2 * (point.x - corner_.x)] = letter;
  }

  std::string text() const {
    if (rows_.empty()) return "The room is over 60 points wide or high, which is too large to draw.\n\n";
    std::string lines;
    for (const std::string& row : rows_) lines += row + "\n";
    return lines +
           fmt::format("Top left is ({}, {}). S start, o visited, F farthest, E end (hiding F or S).\n\n",
                       corner_.x, corner_.y);
  }

 private:
  Point corner_;
  std::vector<std::string> rows_;
};

std::string solve_dataset(PuzzleInput& input, std::int64_t vertex_count, bool explain) {
  const std::vector<Point> vertices = read_outline(input, vertex_count);
  Room room(vertices);
  const Point start = read_point(input);
  if (room.is_wall(start))
    input.refuse(fmt::format("the start ({}, {}) is on the outline", start.x, start.y));
  if (!room.is_inside(start))
    input.refuse(fmt::format("the start ({}, {}) is outside the outline", start.x, start.y));
  Drawing drawing = explain ? Drawing(vertices, room) : Drawing();

  constexpr std::array<Point, 4> clockwise{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
  unsigned heading = 0;
  Point robot = start;
  std::tuple farthest{std::int64_t{0}, start.y, start.x};
  std::int64_t commands = 0;
  input.for_each_letter("the commands", [&](char letter) {
    if (++commands > max_commands)
      input.refuse(fmt::format("there are more commands than the limit of {}", max_commands));
    const char command = static_cast<char>(letter & ~0x20);
    if (command != 'F') {
      if (command != 'R' && command != 'L')
        input.refuse(fmt::format("unknown command '{}' at place {}; use F, L and R", letter, commands));
      heading += command == 'R' ? 1 : 3;
      return;
    }
    const Point ahead{robot.x + clockwise[heading % 4].x, robot.y + clockwise[heading % 4].y};
    if (room.is_wall(ahead)) {
      heading += 2;
      return;
    }
    robot = ahead;
    const Point away{robot.x - start.x, robot.y - start.y};
    farthest = std::max(farthest, std::tuple(away.x * away.x + away.y * away.y, robot.y, robot.x));
    drawing.mark(robot, 'o');
  });

  const Point far{std::get<2>(farthest), std::get<1>(farthest)};
  drawing.mark(start, 'S');
  drawing.mark(far, 'F');
  drawing.mark(robot, 'E');
  return fmt::format("{} {} {} {}\n{}", robot.x, robot.y, far.x, far.y, explain ? drawing.text() : "");
}

}  // namespace

std::string solve_sensor_robot(PuzzleInput& input, bool explain) {
  std::string output;
  while (const std::int64_t vertex_count = input.number("the number of vertices", 0, max_vertices)) {
    output += solve_dataset(input, vertex_count, explain);
    if (output.size() > max_output)
      input.refuse("there are so many datasets that the output passes the limit of 32 MiB");
    if (input.at_end()) break;
  }
  if (!input.at_end()) input.refuse("there is more after the final 0");
  return output;
}

}  // namespace beamref
