#include "game/reply.hpp"

#include <algorithm>

namespace beamref {
namespace {

bool is_gap(char c) { return c == ' ' || c == '\t' || c == '\r'; }
bool is_digit(char c) { return c >= '0' && c <= '9'; }

void skip_gap(std::string_view& text) {
  while (!text.empty() && is_gap(text.front())) text.remove_prefix(1);
}

std::string_view take_word(std::string_view& text) {
  skip_gap(text);
  std::size_t length = 0;
  while (length < text.size() && !is_gap(text[length])) ++length;
  const std::string_view word = text.substr(0, length);
  text.remove_prefix(length);
  return word;
}

// Saturates, as every large number is equally far from being an ID.
std::optional<int> take_digits(std::string_view& word) {
  if (word.empty() || !is_digit(word.front())) return std::nullopt;
  int number = 0;
  for (; !word.empty() && is_digit(word.front()); word.remove_prefix(1)) {
    number = std::min(number * 10 + (word.front() - '0'), 1'000'000);
  }
  return number;
}

std::optional<Direction> direction_named(std::string_view word) {
  for (const Direction direction : all_directions) {
    if (word.size() == 1 && word.front() == letter(direction)) return direction;
  }
  return std::nullopt;
}

}  // namespace

ParsedReply parse_reply(std::string_view line) {
  // Some runtimes start their output with a byte-order mark.
  if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
  std::string_view id_word = take_word(line);
  const bool negative = id_word.starts_with('-');
  if (negative || id_word.starts_with('+')) id_word.remove_prefix(1);
  const std::optional<int> id = take_digits(id_word);
  const std::optional<Direction> direction = direction_named(take_word(line));
  skip_gap(line);
  while (!line.empty() && is_gap(line.back())) line.remove_suffix(1);
  return {negative ? -id.value_or(0) : id.value_or(0), direction.value_or(Direction::up),
          id && id_word.empty() && direction, line};
}

Move substitute_move(const ParsedReply& reply, Role role, const Board& board, const Board& start) {
  const SmallSet living = board.robots(role);
  int robot = reply.robot;
  if (!living.contains(robot)) {
    robot = *living;
    for (const int other : living) {
      if (start.square_of(other) < start.square_of(robot)) robot = other;
    }
  }
  return {static_cast<std::uint8_t>(robot), reply.direction};
}

std::string moves_text(std::span<const Move> moves) {
  std::string text(moves.size() * 4, ' ');
  std::size_t length = 0;
  for (const Move move : moves) {
    if (move.robot >= 10) text[length++] = static_cast<char>('0' + move.robot / 10);
    text[length++] = static_cast<char>('0' + move.robot % 10);
    text[length] = letter(move.direction);
    length += 2;
  }
  text.resize(length == 0 ? 0 : length - 1);
  return text;
}

std::optional<std::vector<Move>> parse_moves(std::string_view text) {
  std::vector<Move> moves;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    const std::optional<int> robot = take_digits(word);
    const std::optional<Direction> direction = direction_named(word);
    if (!robot || *robot > max_robot_id || !direction) return std::nullopt;
    moves.push_back({static_cast<std::uint8_t>(*robot), *direction});
  }
  return moves;
}

}  // namespace beamref
