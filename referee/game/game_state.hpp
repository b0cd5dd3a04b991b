// A game in progress: the board, whose turn it is, and whether it is over.
#pragma once

#include "game/board.hpp"

namespace beamref {

class GameState {
 public:
  explicit GameState(const Board& start, int max_turns = default_max_turns, Role first = role_on_turn(1))
      : start_(start), board_(start), max_turns_(max_turns), to_move_(first) {}

  // As if play had led to `board`.
  GameState continued_from(const Board& board) const {
    GameState later = *this;
    later.board_ = board;
    return later;
  }

  const Board& start() const { return start_; }
  const Board& board() const { return board_; }
  Role to_move() const { return to_move_; }
  int turns_played() const { return turns_played_; }
  int next_turn() const { return turns_played_ + 1; }
  int max_turns() const { return max_turns_; }
  bool is_over() const { return board_.cleared() || turns_played_ >= max_turns_; }

  bool may_move(int robot) const { return board_.robots(to_move_).contains(robot); }

  // The game must not be over, and the robot one that may move.
  Slide play(Move move) {
    pass();
    return board_.apply(move);
  }

  // Uses the turn, as a move that is stopped at once does.
  void pass() {
    ++turns_played_;
    to_move_ = opponent(to_move_);
  }

 private:
  Board start_;
  Board board_;
  int max_turns_;
  Role to_move_;
  int turns_played_ = 0;
};

}  // namespace beamref
