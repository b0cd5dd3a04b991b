#include "solver/traits.hpp"

#include <algorithm>

#include "solver/instructions.hpp"
#include "solver/room.hpp"

namespace beamref::solver {
namespace {

// "Distance" is the number of moves before a Beam robot covers a square or a corridor. No trait depends on
// which way the board is turned.

// The side to move, the number of Beam robots, and the number of Targets.
constexpr Family turn{0, 2, 3, 3};
// The side to move, the Target's distance, and that of the further of its corridors.
constexpr Family danger{turn.end(), 2, 8, 5};
// Its room's size, and how open the rim is.
constexpr Family space{danger.end(), 14, 4};
// A strip of its room: the offset, distance, length and cells beyond, and whether it faces the Target.
constexpr Family cut{space.end(), 4, 5, 4, 4, 2};
// One of its corridors: the distance, the other's distance, ways along it, and ways across it.
constexpr Family axis{cut.end(), 5, 4, 3, 3};
// A move: the distance of its corridor and of its end, its length, and the ways that turn off at its end.
constexpr Family way{axis.end(), 4, 5, 4, 3};
// A move: the distance of its corridor, its first cell and its end, and the ways that turn off at that cell.
constexpr Family door{way.end(), 3, 4, 3, 3};
// The side to move, the Target's distance, and its safe moves.
constexpr Family choice{door.end(), 2, 3, 5};
// A square to flee to: moves away, the distances of its nearer and further corridor, and ways on from it.
constexpr Family refuge{choice.end(), 4, 6, 5, 3};
// A Beam robot: its own distance to the nearer and further of the Target's corridors, and how close it
// stands.
constexpr Family hunter{refuge.end(), 4, 6, 3};
// Another Target: in line, how close, this one's distance, and that one's.
constexpr Family company{hunter.end(), 2, 4, 3, 3};
static_assert(company.end() == trait_count);

constexpr int most_refuges = 12;
constexpr int most_neighbours = 8;
static_assert(14 + Room::most_strips + most_refuges + max_robot_id + most_neighbours < most_traits);

// From this distance on, two Beam robots together are often quicker than one.
constexpr int hideout_distance = 5;

constexpr auto room_grades =
    grades<Room::most_cells + 1>(std::array{1, 2, 3, 4, 5, 6, 8, 11, 14, 18, 22, 27, 32});
constexpr auto few_grades = grades<Room::most_cells + 1>(std::array{0, 2, 6});
constexpr auto length_grades = grades<max_side>(std::array{1, 2, 4});
constexpr auto closeness_grades = grades<2 * max_side>(std::array{1, 3, 6});

int steps_between(Square one, Square other) {
  return std::abs(x_of(one) - x_of(other)) + std::abs(y_of(one) - y_of(other));
}

void add_room(Traits& traits, Square target, const Scene& scene) {
  const Room room(target, scene.field.closed());
  traits.add(space.trait(room_grades[room.size()], few_grades[room.cells_on_rim()]));
  room.for_each_strip([&](const Room::Strip& strip) {
    traits.add(cut.trait(strip.offset, scene.reach.along(strip.start, strip.direction),
                         length_grades[strip.length], few_grades[strip.cells_beyond],
                         strip.faces_centre ? 1 : 0));
  });
}

void add_first_moves(Traits& traits, Square target, const Scene& scene) {
  const Obstacles& closed = scene.field.closed();
  std::array<int, 2> ways{};
  int safe_moves = 0;
#pragma GCC unroll 4
  for (const Direction direction : all_directions) {
    const int length = closed.run(target, direction);
    const Square last = target + length * step(direction);
    const Square first = target + std::min(length, 1) * step(direction);
    const int corridor = scene.reach.along(target, direction);
    const int end = scene.reach.along(last, across(direction));
    traits.add_if(length > 0, way.trait(corridor, end, length_grades[length],
                                        closed.ways_along(last, across(direction))));
    traits.add_if(length > 0, door.trait(corridor, scene.reach.along(first, across(direction)), end,
                                         closed.ways_along(first, across(direction))));
    ways[is_vertical(direction) ? 1 : 0] += std::min(length, 1);
    safe_moves += std::min({length, corridor, end, 1});
  }
  const int row = scene.reach.along(target, Direction::left);
  const int column = scene.reach.along(target, Direction::up);
  const int side = static_cast<int>(scene.to_move);
  traits.add(danger.trait(side, traits.moves_to_cover, std::max(row, column)));
  traits.add(axis.trait(row, column, ways[0], ways[1]));
  traits.add(axis.trait(column, row, ways[1], ways[0]));
  traits.add(choice.trait(side, traits.moves_to_cover, safe_moves));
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
  std::array<std::uint8_t, square_count> seen{};
  seen[target] = 1;
  queue[0] = {static_cast<std::uint16_t>(target), 0};
  for (int next = 0, queued = 1; next < queued && next <= most_refuges; ++next) {
    const auto [square, moves] = queue[next];
    const int row = scene.reach.along(square, Direction::left);
    const int column = scene.reach.along(square, Direction::up);
    const int distance = std::min(row, column);
    const int goes_on = std::min(distance + (next == 0 ? 1 : 0), 1);
    int ways = 0;
    // Without branches, which would be mispredicted half of the time.
#pragma GCC unroll 4
    for (const Direction direction : all_directions) {
      const Square to = closed.stop(square, direction);
      ways += to != square ? 1 : 0;
      queue[queued] = {static_cast<std::uint16_t>(to), static_cast<std::uint16_t>(moves + 1)};
      queued += goes_on & ~seen[to];
      seen[to] |= goes_on;
    }
    const int grade = distance == Corridors::never ? 5 : std::min(distance, 4);
    traits.add_if(next > 0, refuge.trait(moves - 1, grade, std::max(row, column), ways - 1));
  }
}

void add_hunters(Traits& traits, Square target, const Scene& scene) {
  const Corridors& corridors = scene.reach.corridors();
  const int row = corridors.along(target, Direction::left);
  const int column = corridors.along(target, Direction::up);
  for (const Square beam : scene.beams.squares()) {
    const int to_row = corridors.from(beam).to(row);
    const int to_column = corridors.from(beam).to(column);
    const int nearer = std::min(to_row, to_column);
    traits.add_if(nearer < hunter.a_size,
                  hunter.trait(nearer, std::max(to_row, to_column),
                               std::max(closeness_grades[steps_between(beam, target)] - 1, 0)));
  }
}

void add_company(Traits& traits, Square target, const Scene& scene) {
  const auto targets = scene.field.targets();
  for (const Square other : targets.first(std::min<std::size_t>(targets.size(), most_neighbours))) {
    const bool in_line = scene.beams.in_line(target, other);
    const int closeness = closeness_grades[steps_between(target, other)];
    traits.add_if(other != target && (in_line || closeness < 3),
                  company.trait(in_line ? 1 : 0, closeness, traits.moves_to_cover, scene.reach.of(other)));
  }
}

}  // namespace

Traits traits_of(Square target, const Scene& scene, PairDistances& pair_distances) {
  return with_best_instructions([&] {
    Traits traits;
    traits.moves_to_cover = scene.reach.of(target);
    if (traits.moves_to_cover >= hideout_distance)
      traits.moves_to_cover = pair_distances.moves_to_cover(target, scene.beams);
    traits.add(turn.trait(static_cast<int>(scene.to_move), std::ssize(scene.beams.squares()) / 7,
                          std::ssize(scene.field.targets()) - 1));
    add_room(traits, target, scene);
    add_first_moves(traits, target, scene);
    add_refuges(traits, target, scene);
    add_hunters(traits, target, scene);
    add_company(traits, target, scene);
    return traits;
  });
}

}  // namespace beamref::solver
