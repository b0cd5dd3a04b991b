// A plain solution of each puzzle, with one slip on request.
//
//   solution snakes|sensor-robot [SLIP]
#include <algorithm>
#include <array>
#include <iostream>
#include <set>
#include <string>
#include <vector>

namespace {

std::string slip;

void snakes() {
  int ladders = 0;
  int snakes = 0;
  std::cin >> ladders >> snakes;
  std::array<int, 101> ends{};
  for (int from = 0; ladders + snakes-- > 0 && std::cin >> from;) std::cin >> ends.at(from);
  std::vector<int> rolls(101, 999);
  rolls[1] = 0;
  for (int round = 0; round < 100; ++round) {
    for (int to = 2; to <= 100; ++to) {
      const int count = 1 + *std::min_element(&rolls[std::max(1, to - 6)], &rolls[to]);
      const bool is_snake = ends[to] != 0 && ends[to] < to;
      const bool may_stay = ends[to] == 0 || slip == (is_snake ? "optional-snakes" : "optional-ladders");
      if (may_stay) rolls[to] = std::min(rolls[to], count);
      if (ends[to] != 0 && !(is_snake && slip == "no-snakes"))
        rolls[ends[to]] = std::min(rolls[ends[to]], count);
    }
  }
  std::cout << rolls[100] << "\r\n\n";
}

bool is_wall(const std::vector<std::array<int, 2>>& vertices, int x, int y) {
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    const auto& from = vertices[i];
    const auto& to = vertices[(i + 1) % vertices.size()];
    if ((x - from[0]) * (x - to[0]) <= 0 && (y - from[1]) * (y - to[1]) <= 0) return true;
  }
  return false;
}

void walk(const std::vector<std::array<int, 2>>& vertices, int start_x, int start_y,
          const std::string& commands) {
  int x = start_x;
  int y = start_y;
  std::array heading{0, 1};
  std::set<std::array<int, 5>> visited;
  const auto visit = [&] {
    const int distance = (x - start_x) * (x - start_x) + (y - start_y) * (y - start_y);
    const int order = static_cast<int>(visited.size());
    std::array tie{slip == "smaller-y" ? -y : y, slip == "smaller-x" ? -x : x};
    if (slip == "x-first") tie = {x, y};
    if (slip == "first-visited" || slip == "last-visited") tie = {slip == "last-visited" ? order : -order, 0};
    visited.insert({distance, tie[0], tie[1], x, y});
  };
  if (slip != "no-start") visit();
  for (const char command : commands) {
    const auto [dx, dy] = heading;
    if (command != 'F') {
      heading = (command == 'R') != (slip == "swapped") ? std::array{dy, -dx} : std::array{-dy, dx};
      continue;
    }
    if (is_wall(vertices, x + dx, y + dy)) {
      heading = {-dx, -dy};
      if (slip != "moves-after-turning" || is_wall(vertices, x - dx, y - dy)) continue;
    }
    x += heading[0];
    y += heading[1];
    visit();
  }
  const std::array<int, 5> farthest = visited.empty() ? std::array<int, 5>{} : *visited.rbegin();
  std::cout << x << ' ' << y << "  " << farthest[3] << ' ' << farthest[4] << '\n';
}

}  // namespace

int main(int count, char** words) {
  if (count > 2) slip = words[2];
  if (words[1] == std::string("snakes")) return snakes(), 0;
  for (std::size_t corners = 0; std::cin >> corners && corners > 0;) {
    std::vector<std::array<int, 2>> vertices(corners);
    for (auto& [x, y] : vertices) std::cin >> x >> y;
    int x = 0;
    int y = 0;
    std::string commands;
    std::cin >> x >> y >> commands;
    walk(vertices, x, y, commands);
  }
}
