#include <algorithm>
#include <array>

#include "puzzles/puzzle.hpp"
#include "puzzles/room.hpp"

namespace beamref {
namespace {

// Around the origin: columns side by side, each reaching above and below y = 0. Then turned and moved at
// random.
std::string dataset_text(int columns, int least_reach, const std::string& commands, Random& random) {
  std::vector<Point> top;
  std::vector<Point> bottom;
  const auto reach_unlike = [&](const std::vector<Point>& side) {
    const int reach = least_reach + random.below(6);
    return !side.empty() && std::abs(side.back().y) == reach ? reach + 1 : reach;
  };
  std::int64_t x = -least_reach - random.below(columns);
  for (int column = 1; column <= columns; ++column) {
    const std::int64_t next_x =
        std::max<std::int64_t>(x + random.between(2, 4), column == columns ? least_reach : x);
    const int above = reach_unlike(top);
    const int below = reach_unlike(bottom);
    top.insert(top.end(), {{x, above}, {next_x, above}});
    bottom.insert(bottom.end(), {{x, -below}, {next_x, -below}});
    x = next_x;
  }
  top.insert(top.end(), bottom.rbegin(), bottom.rend());
  const bool is_turned = random.below(2) == 0;
  const Point start{random.between(-20, 20), random.between(-20, 20)};
  std::string text = fmt::format("{}\n", top.size());
  for (const Point vertex : top)
    text += fmt::format("{} {}\n", start.x + (is_turned ? vertex.y : vertex.x),
                        start.y + (is_turned ? vertex.x : vertex.y));
  return text + fmt::format("{} {}\n{}\n", start.x, start.y, commands);
}

std::string random_commands(int length, std::string_view letters, Random& random) {
  std::string commands;
  while (std::ssize(commands) < length) commands += letters[random.below(static_cast<int>(letters.size()))];
  return commands;
}

// Out and back in two directions, to points that are equally far. `which` runs through every ordered pair.
std::string tied_commands(int which, int distance) {
  const std::string leg(distance, 'F');
  constexpr std::array<const char*, 4> turns{"", "R", "RR", "L"};
  return turns[which % 4] + leg + "RR" + leg + turns[(which / 4 % 3 + 3) % 4] + leg;
}

}  // namespace

std::string make_sensor_robot_case(int index, Random& random) {
  const int size = 1 + index / 4;
  std::string text;
  switch (index % 4) {
    case 0:  // A robot that never moves has only the start to be farthest.
      text = dataset_text(1, 1, random_commands(size, "LR", random), random);
      break;
    case 1:  // Long enough to meet a wall.
      text = dataset_text(size, 1, random_commands(1, "LR", random) + std::string(8 * size + 4, 'F'), random);
      break;
    case 2:
      for (int which = 0; which < std::min(12, 6 * size); ++which) {
        text += dataset_text(1, 4, tied_commands(which, random.between(1, 3)), random);
      }
      break;
    default:
      for (int dataset = 0; dataset < std::min(size, 10); ++dataset) {
        text += dataset_text(random.between(1, std::min(2 * size, 12)), 1,
                             random_commands(std::min(15 * size * size, 1000), "FFFLR", random), random);
      }
  }
  return text + "0\n";
}

}  // namespace beamref
