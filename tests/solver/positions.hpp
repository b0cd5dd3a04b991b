// Seeded positions, and a brute-force solver that knows only the referee's own Board.
#pragma once

#include <string>
#include <unordered_map>

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "solver/moves.hpp"
#include "solver/solve.hpp"

namespace beamref::testing {

using namespace solver;

// Smaller than any map, so that games are short, and with robots that are often in each other's way.
inline Board cramped_board(Random& random) {
  const int width = random.between(3, 6);
  Board board(width, random.between(3, 5));
  const auto free_square = [&] {
    for (;;) {
      const int x = random.below(board.width());
      const Square square = square_at(x, random.below(board.height()));
      if (board.at(square) == Cell::floor) return square;
    }
  };
  int robot = 0;
  for (const Role role : {Role::attacker, Role::defender}) {
    for (int left = random.between(1, 3); left > 0; --left) board.place(role, robot++, free_square());
  }
  for (int left = random.below(board.width() * board.height() / 4 + 1); left > 0; --left) {
    const Square square = free_square();
    board.set_terrain(square, random.below(4) == 0 ? Cell::trail : Cell::wall);
  }
  return board;
}

// Stops short of clearing the board.
inline Board after_random_play(Board board, int turns, Random& random) {
  for (int turn = 1; turn <= turns; ++turn) {
    const Board next = after(board, random_move(board, role_on_turn(turn), random));
    if (!next.cleared()) board = next;
  }
  return board;
}

class BruteForce {
 public:
  explicit BruteForce(bool attacker_may_pass = true) : attacker_may_pass_(attacker_may_pass) {}

  int turns(const Problem& problem) {
    int turns = 0;
    while (turns < problem.turns_left && !clears_in(problem.board, problem.to_move, turns)) ++turns;
    return turns;
  }

 private:
  bool clears_in(const Board& board, Role role, int turns) {
    const bool wanted = role == Role::attacker;
    if (board.cleared() || turns < (wanted ? 1 : 2)) return board.cleared();
    const std::string key = state_text(board, role) + static_cast<char>(turns);
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    for (const Move move : all_moves(board, role)) {
      const Board next = after(board, move);
      if (wanted && !attacker_may_pass_ && next == board) continue;
      if (clears_in(next, opponent(role), turns - 1) == wanted) return known_[key] = wanted;
    }
    return known_[key] = !wanted;
  }

  bool attacker_may_pass_;
  std::unordered_map<std::string, bool> known_;
};

inline Solution solved(const Problem& problem, const ProverResources& resources = {.memory = 1 << 20}) {
  Budget unlimited;
  return solve(problem, resources, unlimited);
}

}  // namespace beamref::testing
