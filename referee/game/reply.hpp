// A bot's reply, and lists of moves such as "3u 0r".
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.hpp"

namespace beamref {

// Read as loosely as the contest's judge did, so that one reading serves strict and lenient play.
struct ParsedReply {
  int robot = 0;                        // the first word's leading integer, else 0
  Direction direction = Direction::up;  // the second word if it is a direction, else up
  bool well_formed = false;             // the line really is `ID DIRECTION`
  std::string_view remark;              // what follows those two words
};

ParsedReply parse_reply(std::string_view line);

// The move that --lenient plays for `reply`. The order of the robots comes from the starting board.
Move substitute_move(const ParsedReply& reply, Role role, const Board& board, const Board& start);

std::string moves_text(std::span<const Move> moves);
std::optional<std::vector<Move>> parse_moves(std::string_view text);

}  // namespace beamref
