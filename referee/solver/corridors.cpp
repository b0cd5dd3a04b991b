#include "solver/corridors.hpp"

#include <bit>
#include <utility>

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
  for (int corridor = 0; corridor < count; ++corridor)
    distances_[corridor * blocks_ + corridor / block_size][corridor % block_size] = 0;
  // Sweeps to and fro until nothing changes, which takes whole blocks at a time as no search from each could.
  for (bool backwards = false, changed = true; std::exchange(changed, false); backwards = !backwards) {
    for (int place = 0; place < count; ++place)
      changed |= learn_from_exits(backwards ? count - 1 - place : place);
  }
}

bool Corridors::learn_from_exits(int corridor) {
  Block* own = &distances_[corridor * blocks_];
  const Block* one = &distances_[exits_[corridor][0] * blocks_];
  const Block* other = &distances_[exits_[corridor][1] * blocks_];
  Block changes{};
  for (int block = 0, blocks = blocks_; block < blocks; ++block) {
    const Block onward = least(one[block], other[block]);
    const Block shortest = least(own[block], onward < never - 1 ? onward + 1 : onward);
    changes |= shortest ^ own[block];
    own[block] = shortest;
  }
  return std::bit_cast<std::array<std::uint64_t, 2>>(changes) != std::array<std::uint64_t, 2>{};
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
