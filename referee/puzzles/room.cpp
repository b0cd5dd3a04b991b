#include "puzzles/room.hpp"

#include <algorithm>

namespace beamref {

Room::Room(const std::vector<Point>& vertices) {
  Point from = vertices.back();
  for (const Point to : vertices) {
    if (from.x == to.x) upright_.add(from.x, from.y, to.y);
    if (from.y == to.y) level_.add(from.y, from.x, to.x);
    from = to;
  }
  upright_.index();
  level_.index();
}

void Room::Walls::add(std::int64_t line, std::int64_t from, std::int64_t to) {
  walls_.push_back({static_cast<std::int32_t>(line), static_cast<std::int32_t>(std::min(from, to)),
                    static_cast<std::int32_t>(std::max(from, to))});
}

void Room::Walls::index() {
  std::ranges::sort(walls_, {}, [](const Wall& wall) { return std::pair(wall.line, wall.low); });
  lines_.push_back({INT64_MIN, 0});
  for (const Wall& wall : walls_) {
    if (wall.line != lines_.back().place) {
      stretches_.insert(stretches_.end(), {{0, INT32_MAX, INT32_MAX}, {0, INT32_MIN, INT32_MIN}});
      lines_.push_back({wall.line, static_cast<std::uint32_t>(stretches_.size())});
    }
    if (wall.low > stretches_.back().high) stretches_.push_back(wall);
    stretches_.back().high = std::max(stretches_.back().high, wall.high);
  }
  stretches_.push_back({0, INT32_MAX, INT32_MAX});
  lines_.push_back({INT64_MAX, 0});
}

// The search goes on from where it last ended, which the robot has seldom left far behind.
bool Room::Walls::covers(Line& line, std::int64_t along) {
  while (stretches_[line.near].high < along) ++line.near;
  while (stretches_[line.near - 1].high >= along) --line.near;
  return stretches_[line.near].low <= along;
}

int Room::Walls::crossings(std::int64_t line, std::int64_t along) const {
  return static_cast<int>(std::ranges::count_if(
      walls_, [&](const Wall& wall) { return wall.line > line && wall.low <= along && along < wall.high; }));
}

}  // namespace beamref
