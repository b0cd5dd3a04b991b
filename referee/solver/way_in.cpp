#include "solver/way_in.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <unordered_set>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_placings = 170'000;

struct Placing {
  std::array<std::uint16_t, max_robot_id + 1> squares;
  std::uint64_t key;
  Play play;  // that led here
  int parent;
  int moves;
};

bool sweeps(Play play, Square goal) {
  for (Square square = play.to; square != play.from; square -= step(play.direction)) {
    if (square == goal) return true;
  }
  return false;
}

std::vector<Play> plays_to(const std::vector<Placing>& placings, int index, Play last) {
  std::vector<Play> plays{last};
  for (; index > 0; index = placings[index].parent) plays.push_back(placings[index].play);
  std::ranges::reverse(plays);
  return plays;
}

}  // namespace

// A* over the placings of all the robots.
std::vector<Play> way_in(std::span<const std::uint16_t> goals, const Board& board, Survey& survey,
                         const std::function<bool(const Beams&)>& may_pass) {
  const Field field(board);
  Beams beams(board);
  std::vector<Placing> placings(1);
  std::ranges::copy(beams.squares(), placings[0].squares.begin());
  std::unordered_set<std::uint64_t> seen{0};
  using Entry = std::pair<int, int>;  // a cost and an index
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (open.emplace(0, 0); !open.empty() && placings.size() < most_placings;) {
    const int index = open.top().second;
    open.pop();
    const Placing placing = placings[index];
    for (int beam = 0; beam < std::ssize(beams.squares()); ++beam) beams.move(beam, placing.squares[beam]);
    if (index > 0 && !may_pass(beams)) continue;
    std::vector<Play> way;
    for_each_play(field, beams, Role::attacker, [&](Play play) {
      if (std::ranges::any_of(goals, std::bind_front(sweeps, play))) way = plays_to(placings, index, play);
      Placing next{placing.squares, placing.key ^ square_keys[play.from].beam ^ square_keys[play.to].beam,
                   play, index, placing.moves + 1};
      if (!way.empty() || !seen.insert(next.key).second) return;
      const int beam = beams.index_of(play.from);
      next.squares[beam] = play.to;
      beams.move(beam, play.to);
      int distance = Corridors::never;
      for (const Square goal : goals)
        distance = std::min(distance, survey.pair_distances.moves_to_cover(goal, beams));
      beams.move(beam, play.from);
      open.emplace(2 * next.moves + 3 * distance, placings.size());
      placings.push_back(next);
    });
    if (!way.empty()) return way;
  }
  return {};
}

}  // namespace beamref::solver
