// The sensor robot's room: a polygon whose sides are parallel to the axes.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace beamref {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend auto operator<=>(const Point&, const Point&) = default;
};

class Room {
 public:
  explicit Room(const std::vector<Point>& vertices);

  // Quick for a point near those asked about before, however long or many the walls are.
  bool is_wall(Point point) { return upright_.holds(point.x, point.y) || level_.holds(point.y, point.x); }
  // For a point that is not wall.
  bool is_inside(Point point) const { return upright_.crossings(point.x, point.y) % 2 == 1; }

 private:
  // The walls of one direction, by the line that they lie on.
  class Walls {
   public:
    void add(std::int64_t line, std::int64_t from, std::int64_t to);
    void index();
    int crossings(std::int64_t line, std::int64_t along) const;

    bool holds(std::int64_t line, std::int64_t along) {
      while (lines_[near_].place < line) ++near_;
      while (lines_[near_ - 1].place >= line) --near_;
      return lines_[near_].place == line && covers(lines_[near_], along);
    }

   private:
    struct Wall {
      std::int32_t line;
      std::int32_t low;
      std::int32_t high;
    };

    // Its stretches are in order and apart, between two that are out of reach.
    struct Line {
      std::int64_t place;
      std::uint32_t near;  // the first stretch that did not end before the last point asked about
    };

    bool covers(Line& line, std::int64_t along);

    std::vector<Wall> walls_;
    std::vector<Wall> stretches_;
    std::vector<Line> lines_;  // in order, between two that are out of reach
    std::size_t near_ = 1;
  };

  Walls upright_;
  Walls level_;
};

}  // namespace beamref
