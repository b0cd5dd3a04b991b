#include "solver/way_in.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <unordered_set>
#include <utility>

#include "solver/stacking.hpp"

namespace beamref::solver {
namespace {

constexpr std::size_t most_placings = 170'000;
constexpr std::size_t most_guides = 16;

struct Placing {
  std::array<std::uint16_t, max_robot_id + 1> squares;
  std::uint64_t key;
  Play play;  // that led here
  int parent;
  int moves;
};

std::vector<Play> plays_to(const std::vector<Placing>& placings, int index, Play last) {
  std::vector<Play> plays{last};
  for (; index > 0; index = placings[index].parent) plays.push_back(placings[index].play);
  std::ranges::reverse(plays);
  return plays;
}

// Each goal that guides the search needs a table of pair distances, and a large room has too many.
std::vector<std::uint16_t> nearest_of(std::span<const std::uint16_t> goals, const Beams& beams,
                                      const Survey& survey) {
  Reach reach(survey.corridors);
  reach.measure(beams);
  std::vector<std::uint16_t> nearest(std::min(goals.size(), most_guides));
  const auto rank = [&](Square goal) { return std::pair(reach.of(goal), goal); };
  std::ranges::partial_sort_copy(goals, nearest, {}, rank, rank);
  return nearest;
}

int pair_distance(std::span<const std::uint16_t> goals, const Beams& beams, Survey& survey) {
  int distance = Corridors::never;
  for (const Square goal : goals)
    distance = std::min(distance, survey.pair_distances.moves_to_cover(goal, beams));
  return distance;
}

bool is_passable(std::span<const Play> way, Beams beams, const std::function<bool(const Beams&)>& may_pass) {
  return std::ranges::all_of(way, [&](Play play) {
    beams.move(beams.index_of(play.from), play.to);
    return may_pass(beams);
  });
}

// A* over the placings of all the robots.
std::vector<Play> search_forwards(std::span<const std::uint16_t> goals, std::span<const std::uint16_t> guides,
                                  const Board& board, Beams beams, Survey& survey,
                                  const std::function<bool(const Beams&)>& may_pass) {
  const Field field(board);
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
      if (std::ranges::any_of(goals, std::bind_front(&Play::sweeps, play)) &&
          is_passable({&play, 1}, beams, may_pass))
        way = plays_to(placings, index, play);
      Placing next{placing.squares, placing.key ^ square_keys[play.from].beam ^ square_keys[play.to].beam,
                   play, index, placing.moves + 1};
      if (!way.empty() || !seen.insert(next.key).second) return;
      const int beam = beams.index_of(play.from);
      next.squares[beam] = play.to;
      beams.move(beam, play.to);
      const int distance = pair_distance(guides, beams, survey);
      beams.move(beam, play.from);
      open.emplace(2 * next.moves + 3 * distance, placings.size());
      placings.push_back(next);
    });
    if (!way.empty()) return way;
  }
  return {};
}

}  // namespace

std::vector<Play> way_in(std::span<const std::uint16_t> goals, const Board& board, Survey& survey,
                         int worth_a_stack, const std::function<bool(const Beams&)>& may_pass) {
  const Beams beams(board);
  if (!may_pass(beams)) return {};
  const std::vector<std::uint16_t> guides = nearest_of(goals, beams, survey);
  const int distance = pair_distance(guides, beams, survey);
  std::vector<Play> stacked = distance >= worth_a_stack ? stacked_way(goals, board) : std::vector<Play>();
  if (!stacked.empty() && !is_passable(stacked, beams, may_pass)) stacked.clear();
  if (!stacked.empty() && std::ssize(stacked) <= distance) return stacked;
  const std::vector<Play> way = search_forwards(goals, guides, board, beams, survey, may_pass);
  return way.empty() ? stacked : way;
}

}  // namespace beamref::solver
