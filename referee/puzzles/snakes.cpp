#include "puzzles/snakes.hpp"

#include <algorithm>

#include "puzzles/puzzle.hpp"

namespace beamref {
namespace {

Jumps read_jumps(PuzzleInput& input) {
  constexpr int most_jumps = last_square - 2;
  const std::int64_t ladders = input.number("the number of ladders", 0, most_jumps);
  const std::int64_t snakes = input.number("the number of snakes", 0, most_jumps - ladders);
  Jumps jumps{};
  for (int index = 0; index < ladders + snakes; ++index) {
    const bool is_ladder = index < ladders;
    const auto from =
        static_cast<int>(input.number(is_ladder ? "a ladder's foot" : "a snake's head", 2, last_square - 1));
    const auto to =
        static_cast<int>(input.number(is_ladder ? "a ladder's top" : "a snake's tail", 1, last_square));
    if (is_ladder && to <= from)
      input.refuse(fmt::format("the ladder from {} to {} must go up, not down", from, to));
    if (!is_ladder && to >= from)
      input.refuse(fmt::format("the snake from {} to {} must go down, not up", from, to));
    if (jumps[from] != 0) input.refuse(fmt::format("two jumps start on square {}", from));
    jumps[from] = to;
  }
  if (!input.at_end()) input.refuse("there are more ladders and snakes than the first line says");
  return jumps;
}

}  // namespace

Outcomes by_the_rules(const Jumps& jumps) {
  return [&jumps](int square) { return std::vector{jumps[square] == 0 ? square : jumps[square]}; };
}

std::vector<Roll> shortest_route(const Outcomes& outcomes) {
  struct Step {
    int from = 0;
    int lands_on = 0;
  };
  std::array<Step, last_square + 1> reached_by{};
  std::vector<int> queue{1};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int from = queue[next];
    for (int landing = std::min(from + 6, last_square); landing > from; --landing) {
      for (const int end : outcomes(landing)) {
        if (end == 1 || reached_by[end].from != 0) continue;
        reached_by[end] = {from, landing};
        queue.push_back(end);
      }
    }
  }
  std::vector<Roll> route;
  for (int square = last_square; reached_by[square].from != 0; square = reached_by[square].from) {
    route.insert(route.begin(), {reached_by[square].lands_on, square});
  }
  return route;
}

std::string solve_snakes(PuzzleInput& input, bool explain) {
  const Jumps jumps = read_jumps(input);
  const std::vector<Roll> route = shortest_route(by_the_rules(jumps));
  if (route.empty()) return explain ? "-1\nNo rolls lead to square 100.\n" : "-1\n";
  std::string text = fmt::format("{}\n", route.size());
  int square = 1;
  for (const auto& [lands_on, ends_on] : explain ? route : std::vector<Roll>()) {
    text += fmt::format("roll {}: {} to {}", lands_on - square, square, lands_on);
    if (ends_on != lands_on)
      text += fmt::format(", {} to {}", ends_on > lands_on ? "up the ladder" : "down the snake", ends_on);
    text += '\n';
    square = ends_on;
  }
  return text;
}

}  // namespace beamref
