// The part of the board that the Targets can still reach, numbered so that sets of its cells are small.
#pragma once

#include <optional>
#include <vector>

#include "solver/cell_set.hpp"
#include "solver/grid.hpp"

namespace beamref::solver {

// The squares connected to some Target through floor, in reading order.
std::vector<Square> arena_squares(const Board& board);

// All that a proof needs of a position, apart from the Beam robots.
template <int Words>
struct ArenaPosition {
  CellSet<Words> open;  // free for a Target to slide over
  CellSet<Words> targets;
  std::uint64_t key;  // of the robots of both sides, and not of the trail
};

template <int Words>
class Arena {
 public:
  using Cells = CellSet<Words>;
  using Position = ArenaPosition<Words>;

  struct Run {
    int to;
    Cells seen;  // the cells crossed and the one that stopped the Target
  };

  Arena(const Board& board, const std::vector<Square>& squares)
      : squares_(squares), lanes_(squares.size()), rays_(square_at(0, board.height())) {
    std::array<int, square_count> cell_at{};
    cell_at.fill(outside);
    for (int cell = 0; cell < std::ssize(squares); ++cell) cell_at[squares[cell]] = cell;
    for (int cell = 0; cell < std::ssize(squares); ++cell) {
      for (const Direction direction : all_directions) {
        Lane& lane = lanes_[cell][static_cast<int>(direction)];
        lane = {{}, cell_at[squares[cell] + step(direction)], cell};
        for (Square next = squares[cell] + step(direction); cell_at[next] != outside;
             next += step(direction)) {
          lane.end = cell_at[next];
          lane.cells |= Cells::only(lane.end);
        }
        for (Square from = squares[cell] - step(direction); board.at(from) != Cell::wall;
             from -= step(direction)) {
          rays_[from][static_cast<int>(direction)] |= Cells::only(cell);
        }
      }
    }
  }

  // `board` is the arena's own board, or follows from it by moves.
  Position position_of(const Board& board) const {
    Position position{};
    for (int cell = 0; cell < std::ssize(squares_); ++cell) {
      const Cell content = board.at(squares_[cell]);
      if (content == Cell::floor) position.open |= Cells::only(cell);
      if (board.robots(Role::defender).contains(static_cast<int>(content))) {
        position.targets |= Cells::only(cell);
        position.key ^= target_key(cell);
      }
    }
    for (const int beam : board.robots(Role::attacker))
      position.key ^= square_keys[board.square_of(beam)].beam;
    return position;
  }

  Square square_of(int cell) const { return squares_[cell]; }
  std::uint64_t target_key(int cell) const { return square_keys[squares_[cell]].target; }

  // The cells that a Beam robot turns into trail.
  Cells swept(Square from, Square to, Direction direction) const {
    return rays_[from][static_cast<int>(direction)] ^ rays_[to][static_cast<int>(direction)];
  }

  Run run(int from, Direction direction, const Cells& open) const {
    const Lane& ahead = lane(from, direction);
    const Cells closed = ahead.cells - open;
    if (!closed.any()) return {ahead.end, ahead.cells};
    const int stopper = step(direction) < 0 ? closed.highest() : closed.lowest();
    return {lane(stopper, reverse(direction)).next, ahead.cells ^ lane(stopper, direction).cells};
  }

  Position moved(const Position& position, int from, int to) const {
    const Cells change = Cells::only(from) ^ Cells::only(to);
    return {position.open ^ change, position.targets ^ change,
            position.key ^ target_key(from) ^ target_key(to)};
  }

  // A move that leaves the Targets where they are, if there is one, and the cell that this depends on.
  struct Pass {
    Push push;
    Cells seen;
  };

  std::optional<Pass> pass(const Position& position) const {
    std::optional<Pass> found;
    for (const int target : position.targets) {
      for (const Direction direction : all_directions) {
        const int next = lane(target, direction).next;
        if (next == outside) return Pass{{squares_[target], direction}, {}};
        if (!(position.open & Cells::only(next)).any())
          found = {{squares_[target], direction}, Cells::only(next)};
      }
    }
    return found;
  }

 private:
  static constexpr int outside = -1;

  // The unbroken line of the arena's cells that lies ahead of a cell.
  struct Lane {
    Cells cells;
    int next;
    int end;
  };

  const Lane& lane(int cell, Direction direction) const { return lanes_[cell][static_cast<int>(direction)]; }

  std::vector<Square> squares_;
  std::vector<std::array<Lane, 4>> lanes_;
  std::vector<std::array<Cells, 4>> rays_;  // by square, up to the wall
};

}  // namespace beamref::solver
