// Asks bots for their move in each position, and marks the moves against perfect play.
#pragma once

#include "exam/positions.hpp"
#include "runner/bot_host.hpp"

namespace beamref {

struct Mark {
  Move move;
  int turns_given_away = 0;  // the highest cost, for a fault
  std::optional<Fault> fault;
};

// Positions in a row that have the same walls and side to move. One process answers them, as it would in a
// game.
struct PositionGroup {
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct Exam {
  std::vector<Position> positions;  // each with its turns left, and the cost of a perfect move at least
  std::vector<PositionGroup> groups;
  std::vector<std::string> names;
  std::vector<std::vector<Mark>> marks;  // by bot and position
};

// For all of the host's bots. `source` names the positions' file in messages.
Exam take_exam(BotHost& host, std::vector<Position> positions, const std::string& source);

Move perfect_move(const Position& position);

}  // namespace beamref
