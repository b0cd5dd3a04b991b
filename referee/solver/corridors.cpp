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
  std::vector<std::array<int, 2>> exits;
  for (const Push start : starts) {
    const Direction across = is_vertical(start.direction()) ? Direction::left : Direction::up;
    exits.push_back(
        {along(start.from(), across), along(walls.stop(start.from(), start.direction()), across)});
  }
  blocks_ = (std::ssize(starts) + block_size - 1) / block_size;
  distances_.assign(starts.size() * blocks_, all_never);
  std::vector<int> queue;
  for (int source = 0; source < std::ssize(starts); ++source) {
    auto* distance = reinterpret_cast<std::uint8_t*>(&distances_[source * blocks_]);
    distance[source] = 0;
    queue.assign(1, source);
    for (std::size_t next = 0; next < queue.size(); ++next) {
      for (const int exit : exits[queue[next]]) {
        if (distance[exit] != never) continue;
        distance[exit] = std::min(distance[queue[next]] + 1, never - 1);
        queue.push_back(exit);
      }
    }
  }
}

Block Corridors::distances_from(Square square, int block) const {
  return least(distances_[through_[square][0] * blocks_ + block],
               distances_[through_[square][1] * blocks_ + block]);
}

Reach::Reach(const Corridors& corridors)
    : corridors_(corridors), nearest_(corridors.blocks()), second_nearest_(nearest_), supposed_(nearest_) {}

void Reach::measure(const Beams& beams) {
  for (int block = 0; block < corridors_.blocks(); ++block) {
    Block nearest = all_never;
    Block second_nearest = all_never;
    for (const Square square : beams.squares()) {
      const Block own = corridors_.distances_from(square, block);
      second_nearest = least(second_nearest, own < nearest ? nearest : own);
      nearest = least(nearest, own);
    }
    supposed_[block] = nearest_[block] = nearest;
    second_nearest_[block] = second_nearest;
  }
}

void Reach::suppose(Square from, Square to) {
  for (int block = 0; block < corridors_.blocks(); ++block) {
    const Block others =
        corridors_.distances_from(from, block) == nearest_[block] ? second_nearest_[block] : nearest_[block];
    supposed_[block] = least(others, corridors_.distances_from(to, block));
  }
}

}  // namespace beamref::solver
