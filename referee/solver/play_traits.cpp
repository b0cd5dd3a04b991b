#include "solver/play_traits.hpp"

#include <algorithm>
#include <bit>

#include "solver/instructions.hpp"
#include "solver/room.hpp"

namespace beamref::solver {
namespace {

// What a corridor means to the Targets, as a sum of these.
enum Stake : std::uint8_t {
  holds_target = 1,
  crosses_door = 2,  // the first cell of a Target's move
  crosses_end = 4,
  crosses_second_end = 8,
  crosses_room = 16,
  crosses_cramped_room = 32,
};
constexpr int stakes = 64;
constexpr int cramped_size = 8;

// For both sides: who moves, the number of Beam robots and of Targets, and the nearest Target's distance.
constexpr Family setting{0, 2, 3, 3, 4};
// For a Beam robot: the Targets that it hits, the cells of their moves and rooms, and whether it stops at a
// robot.
constexpr Family sweep{setting.end(), 3, 3, 5, 2};
// The stake of its corridor, and whether it sweeps any of a room.
constexpr Family lane{sweep.end(), stakes, 2};
// The stake of the corridor that it comes onto, and whether that is new to the attacker.
constexpr Family arrival{lane.end(), stakes, 2};
// The stake of the corridor that it leaves, and the next robot's distance to that.
constexpr Family departure{arrival.end(), stakes, 3};
// The stakes of the corridors that it brings within one move, and of those that it lets go.
constexpr Family prospect{departure.end(), stakes};
constexpr Family neglect{prospect.end(), stakes};
// Its distance to the nearest Target after the move and before, and whether it leads the other robots there.
constexpr Family approach{neglect.end(), 6, 6, 2};
// For a Target: its distance, whether any Target is under fire, and the distance of the move's corridor and
// end.
constexpr Family flight{approach.end(), 4, 2, 4, 4};
// Its room's size before and after, and whether it passes.
constexpr Family elbow_room{flight.end(), 7, 7, 2};
// The move's length, the ways that turn off at its end, and the safe ones among them.
constexpr Family landing{elbow_room.end(), 4, 3, 3};
// The distances of its two corridors, and the safe moves that it has now.
constexpr Family post{landing.end(), 4, 4, 4};
// The distance of each way that turns off at the end, or none; and that of the way back.
constexpr Family onward{post.end(), 5, 5, 4};
// How open its room's rim is before and after.
constexpr Family outlet{onward.end(), 4, 4};
// The next robot's distance to the move's corridor, its end and the corridor that it leaves.
constexpr Family pursuit{outlet.end(), 4, 4, 4};
// For a Beam robot, the strip of a room that it sweeps, and the one that it comes onto: the offset, cells
// beyond and the room's size, and whether it faces the Target. The first of each family stands for none.
constexpr Family cut{pursuit.end(), 5, 4, 4, 2};
constexpr Family next_cut{cut.end(), 5, 4, 4, 2};
// The corridor that it comes onto, and the one that it gives up: whether that holds a Target or the end of a
// safe move, the safe moves that would be left, and the room's size.
constexpr Family squeeze{next_cut.end(), 3, 4, 7};
constexpr Family relief{squeeze.end(), 3, 4, 7};
// For a Target: its distance before and after.
constexpr Family retreat{relief.end(), 8, 8};
// Its room's size, its safe moves and its distance.
constexpr Family urgency{retreat.end(), 7, 5, 3};
// The strips of its room that can be swept at once, before and after.
constexpr Family exposure{urgency.end(), 6, 6};
// The other Targets that are in line with it before and after, and the number of Targets.
constexpr Family crowding{exposure.end(), 2, 2, 3};
static_assert(crowding.end() == play_trait_count);

constexpr auto room_grades = grades<Room::most_cells + 1>(std::array{2, 4, 7, 11, 17, 25});
constexpr auto rough_room_grades = grades<Room::most_cells + 1>(std::array{6, 14, 24});
constexpr auto rim_grades = grades<Room::most_cells + 1>(std::array{0, 2, 6});

using PlayTraits = decltype(DescribedPlay::traits);

template <typename... Numbers>
PlayTraits listed(Numbers... traits) {
  static_assert(sizeof...(traits) == traits_of_a_play);
  return {static_cast<std::uint16_t>(traits)...};
}

// A set of squares that is asked about by the straight line.
class Lines {
 public:
  void add(Square start, Direction direction, int length) {
    lines_[line_of(start, direction)] |= bits_of(start, direction, length);
  }
  // Of the squares that were added along such a line.
  int count(Square start, Direction direction, int length) const {
    return std::popcount(lines_[line_of(start, direction)] & bits_of(start, direction, length));
  }

 private:
  static unsigned line_of(Square square, Direction direction) {
    return is_vertical(direction) ? row_stride + Obstacles::column_of(square) : Obstacles::row_of(square);
  }
  static std::uint32_t bits_of(Square start, Direction direction, int length) {
    const unsigned place = is_vertical(direction) ? Obstacles::row_of(start) : Obstacles::column_of(start);
    return ((1U << length) - 1) << (step(direction) > 0 ? place : place + 1 - length);
  }

  std::array<std::uint32_t, 2 * row_stride> lines_{};
};

class Attack {
 public:
  explicit Attack(const Scene& scene) : scene_(scene), corridors_(scene.reach.corridors()) {
    for (const Square target : scene.field.targets()) {
      const Room room(target, scene.field.closed());
      const int in_room = crosses_room | (room.size() <= cramped_size ? crosses_cramped_room : 0);
      room.for_each_strip([&](const Room::Strip& strip) {
        mark(strip.start, strip.direction, in_room);
        rooms_.add(strip.start, strip.direction, strip.length);
        std::uint8_t& known = cuts_[corridors_.along(strip.start, strip.direction)];
        known = std::max(known, static_cast<std::uint8_t>(
                                    cut.trait(Room::radius + 1 - strip.offset, rim_grades[strip.cells_beyond],
                                              rough_room_grades[room.size()], strip.faces_centre ? 1 : 0) -
                                    cut.first));
      });
      mark_squeezes(target, room_grades[room.size()]);
      for (const Direction direction : {Direction::right, Direction::down}) {
        mark(target, direction, holds_target);
        targets_.add(target, direction, 1);
      }
#pragma GCC unroll 4
      for (const Direction direction : all_directions) mark_move(target, direction);
    }
  }

  PlayTraits traits_of(Play play, int setting_trait) const {
    const Reach& reach = scene_.reach;
    const Direction direction = play.direction;
    const int length = (play.to - play.from) / step(direction);
    const int cut_cells = rooms_.count(play.to, reverse(direction), length);
    const int left = corridors_.along(play.from, across(direction));
    const int entered = corridors_.along(play.to, across(direction));
    int gained = 0;
    int lost = 0;
    for (const int exit : corridors_.exits(entered)) gained |= reach.to(exit) > 1 ? stakes_[exit] : 0;
    for (const int exit : corridors_.exits(left)) lost |= reach.second_to(exit) > 1 ? stakes_[exit] : 0;
    return listed(setting_trait,
                  sweep.trait(targets_.count(play.to, reverse(direction), length),
                              paths_.count(play.to, reverse(direction), length), cut_cells,
                              scene_.beams.stand_on(play.to + step(direction)) ? 1 : 0),
                  lane.trait(stakes_[corridors_.along(play.from, direction)], cut_cells),
                  arrival.trait(stakes_[entered], reach.to(entered)),
                  departure.trait(stakes_[left], reach.second_to(left)), prospect.trait(gained),
                  neglect.trait(lost), approach_of(play),
                  cut.first + (cut_cells > 0 ? cuts_[corridors_.along(play.from, direction)] : 0),
                  next_cut.first + (reach.to(entered) > 0 ? cuts_[entered] : 0),
                  squeeze.first + (reach.to(entered) > 0 ? squeezes_[entered] : 0),
                  relief.first + (reach.second_to(left) > 0 ? squeezes_[left] : 0));
  }

 private:
  void mark(Square square, Direction direction, int stake) {
    stakes_[corridors_.along(square, direction)] |= stake;
  }

  void mark_move(Square target, Direction direction) {
    const Obstacles& closed = scene_.field.closed();
    const int length = closed.run(target, direction);
    if (length == 0) return;
    const Direction turn = across(direction);
    const Square end = target + length * step(direction);
    paths_.add(end, reverse(direction), length);
    paths_.add(end, turn, 1);
    paths_.add(target + step(direction), turn, 1);
    mark(target + step(direction), turn, crosses_door);
    mark(end, turn, crosses_end);
    for (const Square second_end : {closed.stop(end, turn), closed.stop(end, reverse(turn))})
      mark(second_end, direction, second_end != end ? crosses_second_end : 0);
  }

  void mark_squeezes(Square target, int room_grade) {
    const auto mark_squeeze = [&](Square square, Direction direction, int kind, int safe_moves) {
      std::uint8_t& known = squeezes_[corridors_.along(square, direction)];
      known =
          std::max<int>(known, squeeze.trait(kind, 3 - std::min(safe_moves, 3), room_grade) - squeeze.first);
    };
    std::array<Square, 4> ends;
    std::array<int, 4> safe;
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) {
      ends[way] = scene_.field.closed().stop(target, all_directions[way]);
      safe[way] = ends[way] != target && scene_.reach.of(ends[way]) > 0 ? 1 : 0;
    }
    for (int way = 0; way < 4; ++way) {
      const int sideways = safe[way ^ 1] + safe[way ^ 3];
      mark_squeeze(target, all_directions[way], 2, sideways);
      mark_squeeze(ends[way], across(all_directions[way]), safe[way], safe[way] * (sideways + safe[way ^ 2]));
    }
  }

  int approach_of(Play play) const {
    const Corridors::Distances from = corridors_.from(play.from);
    const Corridors::Distances to = corridors_.from(play.to);
    int nearest = approach.end();
    for (const Square target : scene_.field.targets()) {
      const int row = corridors_.along(target, Direction::left);
      const int column = corridors_.along(target, Direction::up);
      const int after = std::min(to.to(row), to.to(column));
      nearest = std::min(nearest, approach.trait(after, std::min(from.to(row), from.to(column)),
                                                 after < scene_.reach.of(target) ? 0 : 1));
    }
    return nearest;
  }

  const Scene& scene_;
  const Corridors& corridors_;
  std::array<std::uint8_t, Corridors::most> stakes_{};
  // Each counts from the first trait of its family.
  std::array<std::uint8_t, Corridors::most> cuts_{};
  std::array<std::uint8_t, Corridors::most> squeezes_{};
  Lines targets_;
  Lines paths_;
  Lines rooms_;
};

PlayTraits traits_of_dodge(Play play, const Scene& scene, int setting_trait, int nearest) {
  const Reach& reach = scene.reach;
  const Obstacles& closed = scene.field.closed();
  const Direction turn = across(play.direction);
  // A pass belongs to no Target.
  if (play.to == play.from) {
    const int pass = elbow_room.trait(0, 0, 1);
    return listed(setting_trait, elbow_room.trait(1, nearest, 1), pass, pass, pass, pass, pass, pass,
                  retreat.first, retreat.first, retreat.first, retreat.first);
  }
  // One more than the distance, or 0 if there is no such move.
  const auto grade_of_move = [&](Square from, Direction direction) {
    const Square to = closed.stop(from, direction);
    return to == from ? 0 : 1 + std::min(reach.of(to), 3);
  };
  const auto second = [&](Square square, Direction direction) {
    return reach.second_to(reach.corridors().along(square, direction));
  };
  const auto exposed_strips = [&](const Room& room) {
    int strips = 0;
    room.for_each_strip(
        [&](const Room::Strip& strip) { strips += reach.along(strip.start, strip.direction) == 0 ? 1 : 0; });
    return strips;
  };
  const auto others_in_line = [&](Square square) {
    return std::ranges::count_if(scene.field.targets(), [&](Square other) {
      return other != play.from && scene.beams.in_line(square, other);
    });
  };
  int safe_now = 0;
#pragma GCC unroll 4
  for (const Direction direction : all_directions)
    safe_now += grade_of_move(play.from, direction) > 1 ? 1 : 0;
  const int one_way = grade_of_move(play.to, turn);
  const int other_way = grade_of_move(play.to, reverse(turn));
  const Room before(play.from, closed);
  Obstacles vacated = closed;
  vacated.toggle(play.from);
  const Room after(play.to, vacated);
  const int corridor = reach.along(play.from, play.direction);
  return listed(
      setting_trait, flight.trait(reach.of(play.from), nearest, corridor, reach.along(play.to, turn)),
      elbow_room.trait(room_grades[before.size()], room_grades[after.size()]),
      landing.trait((play.to - play.from) / step(play.direction) - 1, closed.ways_along(play.to, turn),
                    (one_way > 1 ? 1 : 0) + (other_way > 1 ? 1 : 0)),
      post.trait(corridor, reach.along(play.from, turn), safe_now),
      onward.trait(std::min(one_way, other_way), std::max(one_way, other_way),
                   reach.of(closed.stop(play.from, reverse(play.direction)))),
      outlet.trait(rim_grades[before.cells_on_rim()], rim_grades[after.cells_on_rim()]),
      pursuit.trait(second(play.from, play.direction), second(play.to, turn), second(play.from, turn)),
      retreat.trait(reach.of(play.from), reach.of(play.to)),
      urgency.trait(room_grades[before.size()], safe_now, reach.of(play.from)),
      exposure.trait(exposed_strips(before), exposed_strips(after)),
      crowding.trait(others_in_line(play.from), others_in_line(play.to),
                     std::ssize(scene.field.targets()) - 1));
}

}  // namespace

std::span<DescribedPlay> describe_plays(const Scene& scene, std::array<DescribedPlay, most_plays>& plays) {
  return with_best_instructions([&] {
    int nearest = Corridors::never;
    for (const Square target : scene.field.targets()) nearest = std::min(nearest, scene.reach.of(target));
    const int setting_trait =
        setting.trait(static_cast<int>(scene.to_move), std::ssize(scene.beams.squares()) / 7,
                      std::ssize(scene.field.targets()) - 1, nearest);
    std::size_t count = 0;
    if (scene.to_move == Role::defender) {
      for_each_play(scene.field, scene.beams, Role::defender, [&](Play play) {
        plays[count++] = {play, traits_of_dodge(play, scene, setting_trait, nearest)};
      });
    } else {
      const Attack attack(scene);
      Play pass{};
      for_each_play(scene.field, scene.beams, Role::attacker, [&](Play play) {
        if (play.to == play.from) {
          pass = play;
        } else {
          plays[count++] = {play, attack.traits_of(play, setting_trait)};
        }
      });
      if (count == 0) plays[count++] = {pass, {}};
    }
    return std::span(plays).first(count);
  });
}

}  // namespace beamref::solver
