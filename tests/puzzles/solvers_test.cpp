#include <set>
#include <sstream>

#include "puzzles/puzzle.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

std::string solved(const Puzzle& puzzle, const std::string& text) {
  std::stringbuf bytes(text);
  PuzzleInput input(bytes);
  return puzzle.solve(input, false);
}

// Every square that each number of rolls can reach.
int rolls_by_brute_force(const std::array<int, 101>& ends) {
  std::set<int> squares{1};
  for (int rolls = 0; rolls <= 100; ++rolls) {
    if (squares.contains(100)) return rolls;
    for (const int square : std::exchange(squares, {})) {
      for (int to = square + 1; to <= std::min(square + 6, 100); ++to)
        squares.insert(ends[to] == 0 ? to : ends[to]);
    }
  }
  return -1;
}

// Every point of the outline goes in a set.
std::string walk_by_brute_force(const std::string& text) {
  std::istringstream input(text);
  std::string output;
  for (std::size_t count = 0; input >> count && count > 0;) {
    std::vector<std::pair<int, int>> vertices(count);
    for (auto& [x, y] : vertices) input >> x >> y;
    std::set<std::pair<int, int>> wall;
    auto at = vertices.back();
    for (const auto& to : vertices) {
      for (; at != to; wall.insert(at))
        at = {at.first + std::clamp(to.first - at.first, -1, 1),
              at.second + std::clamp(to.second - at.second, -1, 1)};
    }
    std::pair<int, int> start;
    std::string commands;
    input >> start.first >> start.second >> commands;
    auto [x, y] = start;
    std::pair heading{0, 1};
    std::set<std::array<int, 3>> visited{{0, y, x}};
    for (const char command : commands) {
      const auto [dx, dy] = heading;
      if (command != 'F') heading = command == 'R' ? std::pair(dy, -dx) : std::pair(-dy, dx);
      if (command == 'F' && wall.contains({x + dx, y + dy})) heading = {-dx, -dy};
      if (heading == std::pair(dx, dy)) x += dx, y += dy;
      visited.insert({(x - start.first) * (x - start.first) + (y - start.second) * (y - start.second), y, x});
    }
    output += fmt::format("{} {} {} {}\n", x, y, (*visited.rbegin())[2], (*visited.rbegin())[1]);
  }
  return output;
}

}  // namespace

TEST_CASE("snakes agrees with brute force") {
  Random random(3);
  int unreachable = 0;
  for (int trial = 0; trial < 200; ++trial) {
    std::array<int, 101> ends{};
    std::array<std::string, 2> lines;
    const int percent = random.below(90);
    for (int from = 2; from < 100; ++from) {
      const int to = std::clamp(from + random.between(-30, 12), 1, 100);
      if (random.below(100) >= percent || to == from) continue;
      ends[from] = to;
      lines[to > from ? 0 : 1] += fmt::format("{} {}\n", from, to);
    }
    const int rolls = rolls_by_brute_force(ends);
    unreachable += rolls < 0 ? 1 : 0;
    const std::string text = fmt::format("{} {}\n{}{}", std::ranges::count(lines[0], '\n'),
                                         std::ranges::count(lines[1], '\n'), lines[0], lines[1]);
    REQUIRE(solved(snakes_puzzle, text) == fmt::format("{}\n", rolls));
  }
  CHECK(unreachable > 5);
}

TEST_CASE("sensor-robot agrees with brute force") {
  Random random(4);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string text = sensor_robot_puzzle.make_case(trial % 60, random);
    REQUIRE(solved(sensor_robot_puzzle, text) == walk_by_brute_force(text));
  }
}

TEST_CASE("puzzle input as people save it gives the same answer") {
  const Workbench bench;
  bench.write("room",
              "\xEF\xBB\xBF"
              "4\r\n\r\n0 0\r\n 4  0\r\n4 3\r\n0 3\r\n1 1\r\nfrFFfl \r\n");
  CHECK(bench.ok("beamref puzzle sensor-robot < room").out == "3 2 3 2\n");
  CHECK_HAS(bench.ok("beamref puzzle sensor-robot --explain < room").out,
            "# # # # #\n# o o E #\n# S . . #\n");
  bench.write("board",
              "\xEF\xBB\xBF"
              "1 0\r\n\r\n3\t99");
  CHECK(bench.ok("beamref puzzle snakes < board").out == "2\n");
  CHECK_HAS(bench.ok("beamref puzzle snakes --explain < board").out,
            "roll 2: 1 to 3, up the ladder to 99\nroll 1: 99 to 100\n");
}

TEST_CASE("bad puzzle input is refused with its line and cause") {
  const std::string room = "sensor-robot <<< $'4\\n0 0\\n4 0\\n4 3\\n0 3\\n";
  const auto [words, message] = GENERATE_COPY(table<std::string, std::string>({
      {room + "1'", "line 6: the input is cut off"},
      {room + "1 1'", "where the commands should be"},
      {room + "0 1\\nF'", "line 6: the start (0, 1) is on the outline"},
      {room + "5 1\\nF'", "line 6: the start (5, 1) is outside"},
      {room + "1 1\\nFFB'", "line 7: unknown command 'B'"},
      {room + "1 1\\nF\\n0\\n4'", "line 9: there is more after the final 0"},
      {"sensor-robot <<< $'4\\n0 0\\n4 1'", "line 3: the wall from (0, 0) to (4, 1) is slanted"},
      {"sensor-robot <<< 1000001", "line 1: the number of vertices is 1000001"},
      {"sensor-robot <<< '4 0 1000000001'", "the limits are -1000000000 and 1000000000"},
      {"sensor-robot < /dev/zero", "not UTF-8"},
      {"snakes < /dev/null", "cut off"},
      {"snakes <<< $'1 0\\n50 20'", "line 2: the ladder from 50 to 20 must go up"},
      {"snakes <<< $'1 1\\n50 60\\n50 20'", "line 3: two jumps start on square 50"},
      {"snakes <<< $'0 1\\n100 2'", "line 2: a snake's head is 100"},
      {"snakes <<< $'0 0\\n5 9'", "line 2: there are more"},
      {"snakes <<< '1 x'", "found 'x'"},
  }));
  const Ran ran = Workbench().expect(2, "beamref puzzle " + words);
  CHECK_HAS(ran.err, message);
  CHECK(ran.out.empty());
}

TEST_CASE("the shared puzzle cases are solved", "[.shared]") {
  int cases = 0;
  for (const fs::path& puzzle : list_folder(shared_folder() / "puzzles")) {
    for (fs::path file : list_folder(puzzle)) {
      if (file.extension() != ".in") continue;
      ++cases;
      const Ran ran =
          Workbench().ok(fmt::format("beamref puzzle {} < {}", puzzle.filename().string(), file.string()));
      CHECK(ran.out == read_text_file(file.replace_extension(".out"), 1 << 20));
    }
  }
  CHECK(cases == 10);
}
