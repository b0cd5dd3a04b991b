#include "solver/corridors.hpp"

namespace beamref::solver {
namespace {

using Block = Corridors::Block;

constexpr int block_size = sizeof(Block);
constexpr Block all_never = Block{} + Corridors::never;

Block least(Block one, Block other) { return one < other ? one : other; }

}  // namespace

Corridors::Corridors(const Board& board) {
  const Obstacles walls = walls_of(board);
  std::vector<Push> starts;
  for (Square square = square_at(0, 0); square < square_at(0, board.height()); ++square) {
    if (board.at(square) == Cell::wall) continue;
    for (const Direction back : {Direction::left, Direction::up}) {
      const bool is_first = walls.run(square, back) == 0;
      through_[square][is_vertical(back) ? 1 : 0] =
          is_first ? starts.size() : along(square + step(back), back);
      if (is_first) starts.emplace_back(square, reverse(back));
    }
  }

  // A robot on a corridor slides to either end of it, and is then on the corridor that crosses there.
  for (const Push start : starts) {
    const Direction turn = across(start.direction());
    exits_.push_back({along(start.from(), turn), along(walls.stop(start.from(), start.direction()), turn)});
  }
  const int count = std::ssize(starts);
  blocks_ = (count + block_size - 1) / block_size;
  distances_.assign(starts.size() * blocks_, all_never);
  for (int source = 0; source < count; ++source) {
    auto* distance = reinterpret_cast<std::uint8_t*>(&distances_[source * blocks_]);
    distance[source] = 0;
    std::array<std::uint16_t, most + 1> queue;
    queue[0] = source;
    for (int next = 0, queued = 1; next < queued; ++next) {
      const std::uint8_t further = std::min(distance[queue[next]] + 1, never - 1);
      for (const int exit : exits_[queue[next]]) {
        queue[queued] = exit;
        queued += distance[exit] == never ? 1 : 0;
        distance[exit] = std::min(distance[exit], further);
      }
    }
  }
}

Reach::Reach(const Corridors& corridors)
    : corridors_(corridors), nearest_(corridors.blocks()), second_nearest_(nearest_), supposed_(nearest_) {}

void Reach::measure(const Beams& beams) {
  std::array<Corridors::Distances, max_robot_id + 1> robots;
  std::ranges::transform(beams.squares(), robots.begin(),
                         [&](Square square) { return corridors_.from(square); });
  for (int block = 0; block < corridors_.blocks(); ++block) {
    Block nearest = all_never;
    Block second_nearest = all_never;
    for (const Corridors::Distances& robot : std::span(robots).first(beams.squares().size())) {
      const Block own = robot.block(block);
      second_nearest = least(second_nearest, own < nearest ? nearest : own);
      nearest = least(nearest, own);
    }
    supposed_[block] = nearest_[block] = nearest;
    second_nearest_[block] = second_nearest;
  }
}

void Reach::suppose(Square from, Square to) {
  const Corridors::Distances before = corridors_.from(from);
  const Corridors::Distances after = corridors_.from(to);
  for (int block = 0; block < corridors_.blocks(); ++block) {
    const Block others = before.block(block) == nearest_[block] ? second_nearest_[block] : nearest_[block];
    supposed_[block] = least(others, after.block(block));
  }
}

}  // namespace beamref::solver
