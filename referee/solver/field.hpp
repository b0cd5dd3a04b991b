// What Targets slide on, for searches that play ahead without proving anything.
#pragma once

#include <algorithm>
#include <utility>

#include "solver/grid.hpp"

namespace beamref::solver {

// Cheap to copy. The Beam robots are held apart, in `Beams`, and show here only as the trail under them.
class Field {
 public:
  explicit Field(const Board& board) : closed_(board, [&](Cell cell) { return cell != Cell::floor; }) {
    for (const int target : board.robots(Role::defender)) {
      targets_[count_++] = board.square_of(target);
      key_ ^= square_keys[board.square_of(target)].target;
    }
    for (Square square = square_at(0, 0); square < square_at(0, board.height()); ++square) {
      if (board.at(square) == Cell::trail) key_ ^= square_keys[square].trail;
    }
    for (const int beam : board.robots(Role::attacker)) {
      key_ ^= square_keys[board.square_of(beam)].beam ^ square_keys[board.square_of(beam)].trail;
    }
  }

  const Obstacles& closed() const { return closed_; }
  std::span<const std::uint16_t> targets() const { return {targets_.data(), count_}; }
  // Of the trail and the robots of both sides.
  std::uint64_t key() const { return key_; }

  void move_target(Square from, Square to) {
    closed_.toggle(from);
    closed_.toggle(to);
    key_ ^= square_keys[from].target ^ square_keys[to].target;
    *std::ranges::find(targets_, from) = to;
  }

  // Lays a Beam robot's trail, and destroys the Targets on it.
  void sweep(Square from, Square to, Direction direction) {
    key_ ^= square_keys[from].beam ^ square_keys[to].beam;
    while (from != to) {
      from += step(direction);
      if (!closed_.contains(from)) {
        closed_.toggle(from);
        key_ ^= square_keys[from].trail;
        continue;
      }
      for (std::size_t target = 0; target < count_; ++target) {
        if (targets_[target] != from) continue;
        targets_[target] = targets_[--count_];
        key_ ^= square_keys[from].target ^ square_keys[from].trail;
      }
    }
  }

 private:
  Obstacles closed_;
  std::array<std::uint16_t, max_robot_id + 1> targets_{};
  std::uint16_t count_ = 0;
  std::uint64_t key_ = 0;
};

// One move. It names no robot, so it holds for a position however that was reached.
struct Play {
  Direction direction;
  std::uint16_t from;
  std::uint16_t to;

  Push push() const { return {from, direction}; }
  bool sweeps(Square goal) const {
    for (Square square = to; square != from; square -= step(direction)) {
      if (square == goal) return true;
    }
    return false;
  }
};

// Calls `visit` with each move that leads to a position of its own, so with one pass at most.
template <typename Visit>
void for_each_play(const Field& field, const Beams& beams, Role role, Visit visit) {
  const bool attacking = role == Role::attacker;
  const auto robots = attacking ? beams.squares() : field.targets();
  bool passed = false;
  for (const std::uint16_t from : robots) {
#pragma GCC unroll 4
    for (const Direction direction : all_directions) {
      const std::uint16_t to = attacking ? beams.stop(from, direction) : field.closed().stop(from, direction);
      if (to == from && std::exchange(passed, true)) continue;
      visit(Play{direction, from, to});
    }
  }
}

// Shows `look` the field after `play`. While it looks, `beams` have made the move too.
template <typename Look>
void with_play(Field field, Beams& beams, Role role, Play play, Look look) {
  const int beam = role == Role::attacker ? beams.index_of(play.from) : 0;
  if (role == Role::attacker) {
    field.sweep(play.from, play.to, play.direction);
    beams.move(beam, play.to);
  } else {
    field.move_target(play.from, play.to);
  }
  look(field);
  if (role == Role::attacker) beams.move(beam, play.from);
}

}  // namespace beamref::solver
