// Positions to examine a bot on, and their plain text. docs/exam.md describes it.
#pragma once

#include <string>
#include <vector>

#include "game/board.hpp"
#include "support/files.hpp"

namespace beamref {

inline constexpr std::size_t max_positions = 20'000;
// Counted in nodes and not in time, so that a file that one machine accepts, all do.
inline constexpr std::int64_t most_nodes_for_a_position = 20'000'000;

struct MoveCost {
  Move move;
  int turns = 0;  // given away
};

struct Position {
  Board board;
  Role to_move = Role::defender;
  std::string label;  // the comment above it
  int line = 0;       // where it starts in its file

  // These are proven, or else 0 and empty.
  int turns_left = 0;
  std::vector<MoveCost> costs;  // in a shipped position, of every legal move
};

// With a blank line after it.
std::string position_text(const Position& position);

std::vector<Position> shipped_positions();
// A board may have been edited, so costs are never taken from a user's file: those of shipped positions are
// looked up, and the rest are left to be proven.
std::vector<Position> load_positions(const fs::path& file);

// Adds those that the file does not have yet, so that nothing a user has collected is lost. Returns how many.
int save_positions(const fs::path& file, const std::vector<Position>& positions);

}  // namespace beamref
