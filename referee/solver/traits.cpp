#include "solver/traits.hpp"

#include <algorithm>

namespace beamref::solver {
namespace {

// A family of traits, one for each combination of up to three small numbers. Larger numbers count as the
// largest.
struct Family {
  int first;
  std::array<int, 3> sizes;

  constexpr int end() const { return first + sizes[0] * sizes[1] * sizes[2]; }
  constexpr int trait(int a, int b = 0, int c = 0) const {
    return first + (std::min(a, sizes[0] - 1) * sizes[1] + std::min(b, sizes[1] - 1)) * sizes[2] +
           std::min(c, sizes[2] - 1);
  }
};

// "Distance" is the number of moves before a Beam robot covers a square or a corridor.
constexpr Family turn{0, {2, 3, 1}};              // side to move, number of Beam robots
constexpr Family danger{turn.end(), {8, 1, 1}};   // the Target's distance
constexpr Family room{danger.end(), {12, 1, 1}};  // open cells nearby
constexpr Family axis{room.end(), {5, 3, 3}};     // a corridor's distance, ways along it, ways across it
constexpr Family way{axis.end(), {3, 4, 3}};  // a move: distance of its corridor and of its end, its length
constexpr Family door{way.end(), {3, 3, 2}};  // a move: the same for its first cell, whether its end is safe
constexpr Family choice{door.end(), {2, 5, 1}};  // whether it is safe now, safe moves
constexpr Family refuge{choice.end(),
                        {4, 6, 3}};  // a square to flee to: moves away, distance, ways on from it
constexpr Family company{refuge.end(), {2, 2, 3}};  // another Target: in line, near, this one's distance
static_assert(company.end() == trait_count);

constexpr int most_refuges = 14;
// From this distance on, two Beam robots together are often quicker than one.
constexpr int hideout_distance = 5;

// The cells connected to `target` within three steps each way.
int room_near(Square target, const Obstacles& closed) {
  constexpr std::uint64_t centre = std::uint64_t{1} << (3 * 8 + 3);
  std::uint64_t open = centre;
  for (int row = 0; row < 7; ++row) {
    const Square square = square_at(x_of(target), std::clamp(y_of(target) + row - 3, -1, max_side));
    open |= (std::uint64_t{~closed.row(square)} << 3 >> Obstacles::column_of(target) & 0x7f) << 8 * row;
  }
  std::uint64_t cells = centre;
  for (int spread = 0; spread < 7; ++spread)
    cells |= (cells << 1 | cells >> 1 | cells << 8 | cells >> 8) & open;
  return std::popcount(cells);
}

constexpr auto room_grades = [] {
  constexpr std::array limits{1, 2, 3, 4, 6, 8, 11, 14, 18, 23, 29};
  std::array<std::uint8_t, 50> grades{};
  for (int cells = 0; cells < 50; ++cells)
    grades[cells] = std::ranges::lower_bound(limits, cells) - limits.begin();
  return grades;
}();

void add(Traits& traits, int trait) { traits.list[traits.count++] = trait; }

void add_first_moves(Traits& traits, Square target, const Scene& scene) {
  std::array<int, 2> ways{};
  int safe_moves = 0;
#pragma GCC unroll 4
  for (const Direction direction : all_directions) {
    const int length = scene.field.closed().run(target, direction);
    if (length == 0) continue;
    const Direction across = is_vertical(direction) ? Direction::left : Direction::up;
    const int corridor = scene.reach.along(target, direction);
    const int end = scene.reach.along(target + length * step(direction), across);
    const int safe = corridor > 0 && end > 0 ? 1 : 0;
    add(traits, way.trait(corridor, end, length - 1));
    add(traits, door.trait(corridor, scene.reach.along(target + step(direction), across), safe));
    ++ways[is_vertical(direction) ? 1 : 0];
    safe_moves += safe;
  }
  add(traits, axis.trait(scene.reach.along(target, Direction::left), ways[0], ways[1]));
  add(traits, axis.trait(scene.reach.along(target, Direction::up), ways[1], ways[0]));
  add(traits, choice.trait(traits.moves_to_cover, safe_moves));
}

// Breadth first over the Target's moves, never going on from a square that is under fire.
void add_refuges(Traits& traits, Square target, const Scene& scene) {
  Obstacles closed = scene.field.closed();
  closed.toggle(target);
  struct Stop {
    std::uint16_t square;
    std::uint16_t moves;
  };
  std::array<Stop, 4 * most_refuges + 8> queue;
  std::array<std::uint32_t, row_stride> seen{};
  seen[Obstacles::row_of(target)] = 1U << Obstacles::column_of(target);
  queue[0] = {static_cast<std::uint16_t>(target), 0};
  for (int next = 0, queued = 1; next < queued && next <= most_refuges; ++next) {
    const auto [square, moves] = queue[next];
    const int distance = scene.reach.of(square);
    const std::uint32_t goes_on = next == 0 || distance > 0 ? 1 : 0;
    int ways = 0;
    // Without branches, which would be mispredicted half of the time.
#pragma GCC unroll 4
    for (const Direction direction : all_directions) {
      const Square to = closed.stop(square, direction);
      ways += to != square ? 1 : 0;
      const std::uint32_t is_new = ~seen[Obstacles::row_of(to)] >> Obstacles::column_of(to) & goes_on;
      seen[Obstacles::row_of(to)] |= is_new << Obstacles::column_of(to);
      queue[queued] = {static_cast<std::uint16_t>(to), static_cast<std::uint16_t>(moves + 1)};
      queued += is_new;
    }
    const int grade = distance == Corridors::never ? 5 : std::min(distance, 4);
    if (next > 0) add(traits, refuge.trait(moves - 1, grade, ways - 1));
  }
}

void add_company(Traits& traits, Square target, const Scene& scene) {
  int in_line = 0;
  int near = 0;
  for (const Square other : scene.field.targets()) {
    if (other == target) continue;
    in_line += scene.beams.in_line(target, other) ? 1 : 0;
    near += std::abs(x_of(other) - x_of(target)) + std::abs(y_of(other) - y_of(target)) <= 4 ? 1 : 0;
  }
  add(traits, company.trait(in_line, near, traits.moves_to_cover));
}

}  // namespace

Traits traits_of(Square target, const Scene& scene, PairDistances& pair_distances) {
  Traits traits;
  int distance = scene.reach.of(target);
  if (distance >= hideout_distance)
    distance = std::min(distance, pair_distances.moves_to_cover(target, scene.beams));
  traits.moves_to_cover = distance;
  add(traits, turn.trait(static_cast<int>(scene.to_move), std::ssize(scene.beams.squares()) / 7));
  add(traits, danger.trait(distance));
  add(traits, room.trait(room_grades[room_near(target, scene.field.closed())]));
  add_first_moves(traits, target, scene);
  add_refuges(traits, target, scene);
  add_company(traits, target, scene);
  return traits;
}

}  // namespace beamref::solver
