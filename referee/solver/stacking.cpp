// The search runs backwards from the last shot. Each step names only the squares on which a robot is needed,
// so the robots that play no part do not multiply the work.
#include "solver/stacking.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <queue>
#include <unordered_set>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_steps = 300'000;  // that are considered
constexpr int never = 10'000;

using Efforts = std::array<int, square_count>;
using Entry = std::pair<int, int>;  // a cost and an index
using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

int lowest_cost(const Queue& queue) { return queue.empty() ? INT_MAX : queue.top().first; }

// A guess at the moves that bring a robot to each square. To stop short of a wall costs what `stoppers`
// says of the square ahead.
Efforts efforts_from(Square robot, const Obstacles& walls, const Efforts& stoppers) {
  Efforts efforts;
  efforts.fill(never);
  Queue open;
  open.emplace(efforts[robot] = 0, robot);
  while (!open.empty()) {
    const auto [effort, from] = open.top();
    open.pop();
    if (effort > efforts[from]) continue;
    for (const Direction direction : all_directions) {
      const Square end = walls.stop(from, direction);
      for (Square to = end; to != from; to -= step(direction)) {
        const int total = effort + 1 + (to == end ? 0 : 1 + stoppers[to + step(direction)]);
        if (total < efforts[to]) open.emplace(efforts[to] = total, to);
      }
    }
  }
  return efforts;
}

// Each robot is stopped by the others.
std::vector<Efforts> efforts_of_each(const Board& board) {
  const Obstacles walls = walls_of(board);
  const Beams beams(board);
  Efforts unknown;
  unknown.fill(never);
  std::vector efforts(beams.squares().size(), unknown);
  for (bool changed = true; std::exchange(changed, false);) {
    for (std::size_t robot = 0; robot < efforts.size(); ++robot) {
      Efforts stoppers = unknown;
      for (const Efforts& other : efforts) {
        if (&other != &efforts[robot])
          std::ranges::transform(stoppers, other, stoppers.begin(), std::ranges::min);
      }
      const Efforts own = efforts_from(beams.squares()[robot], walls, stoppers);
      changed |= std::exchange(efforts[robot], own) != own;
    }
  }
  return efforts;
}

// Leaving a robot that already stands where it is needed makes a tall stack much quicker to plan, but misses
// some ways.
enum class Movers : std::uint8_t { those_not_in_place, all };

// With robots on `needed`, the play leads to the step `next`, or is the last shot.
struct Step {
  std::array<std::uint16_t, max_robot_id + 1> squares;
  int count;
  Play play;
  int next;
  int moves;

  std::span<const std::uint16_t> needed() const { return std::span(squares).first(count); }
  bool needs(Square square) const { return std::ranges::count(needed(), square) > 0; }
};

class Stacker {
 public:
  Stacker(const Board& board, std::span<const Efforts> efforts, Movers movers)
      : walls_(walls_of(board)), start_(board), efforts_(efforts), movers_(movers) {}

  std::vector<Play> plan(std::span<const std::uint16_t> goals) {
    for (const std::uint16_t goal : goals) {
      for (const Direction direction : all_directions)
        add_approaches({{goal}, 1, {}, last_shot, 0}, 0, direction);
    }
    for (int turn = 0; considered_ < most_steps && !std::ranges::all_of(open_, &Queue::empty); ++turn) {
      Queue& open =
          turn % 2 == 0 ? open_[turn / 2 % open_.size()] : *std::ranges::min_element(open_, {}, lowest_cost);
      if (open.empty()) continue;
      const int index = open.top().second;
      open.pop();
      if (std::ranges::all_of(steps_[index].needed(), std::bind_front(&Beams::stand_on, &start_)))
        return way_from(index);
      look_back(index);
    }
    return {};
  }

 private:
  static constexpr int last_shot = -1;

  void look_back(int index) {
    for (int mover = 0; mover < steps_[index].count; ++mover) {
      if (movers_ != Movers::all && start_.stand_on(steps_[index].squares[mover])) continue;
      for (const Direction direction : all_directions) {
        Step before = steps_[index];
        before.next = index;
        const Square ahead = before.squares[mover] + step(direction);
        if (!walls_.contains(ahead) && !before.needs(ahead)) {
          if (before.count == std::ssize(efforts_)) continue;
          before.squares[before.count++] = ahead;
        }
        add_approaches(before, mover, direction);
      }
    }
  }

  // Adds a step for each square from which the mover can have come.
  void add_approaches(Step before, int mover, Direction direction) {
    const std::uint16_t to = before.squares[mover];
    ++before.moves;
    for (std::uint16_t from = to - step(direction); !walls_.contains(from) && !before.needs(from);
         from -= step(direction)) {
      before.squares[mover] = from;
      before.play = {direction, from, to};
      std::uint64_t key = 0;
      for (const Square square : before.needed()) key ^= square_keys[square].beam;
      ++considered_;
      if (!seen_.insert(key).second) continue;
      const int effort = effort_for(before.needed());
      if (effort >= never) continue;
      open_[before.count - 1].emplace(before.moves + 2 * effort, steps_.size());
      steps_.push_back(before);
    }
  }

  // Each square takes the nearest robot that is left.
  int effort_for(std::span<const std::uint16_t> needed) const {
    SmallSet taken;
    int total = 0;
    for (const Square square : needed) {
      Entry nearest{never, 0};
      for (int robot = 0; robot < std::ssize(efforts_); ++robot) {
        if (!taken.contains(robot)) nearest = std::min(nearest, {efforts_[robot][square], robot});
      }
      total += nearest.first;
      taken.insert(nearest.second);
    }
    return total;
  }

  // A robot that plays no part may be in a mover's way. It then takes the mover's place.
  std::vector<Play> way_from(int index) const {
    Beams beams = start_;
    std::vector<Play> way;
    for (; index != last_shot; index = steps_[index].next) {
      Play play = steps_[index].play;
      if (beams.stand_on(play.to)) continue;
      play.from = beams.stop(play.to, reverse(play.direction)) - step(play.direction);
      play.to = beams.stop(play.from, play.direction);
      beams.move(beams.index_of(play.from), play.to);
      way.push_back(play);
    }
    return way;
  }

  Obstacles walls_;
  Beams start_;
  std::span<const Efforts> efforts_;  // of each robot
  Movers movers_;
  std::vector<Step> steps_;
  std::unordered_set<std::uint64_t> seen_;
  // By the number of robots. Every other turn goes round them, since the guesses for a low stack can be far
  // too hopeful.
  std::vector<Queue> open_{start_.squares().size()};
  std::size_t considered_ = 0;
};

}  // namespace

std::vector<Play> stacked_way(std::span<const std::uint16_t> goals, const Board& board) {
  const std::vector<Efforts> efforts = efforts_of_each(board);
  const std::vector<Play> way = Stacker(board, efforts, Movers::all).plan(goals);
  return way.empty() ? Stacker(board, efforts, Movers::those_not_in_place).plan(goals) : way;
}

}  // namespace beamref::solver
