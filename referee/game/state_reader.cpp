#include "game/state_reader.hpp"

#include <charconv>
#include <string>

#include "game/region.hpp"

// Messages are joined by hand because the bots link this file, and each shared library slows their start.

namespace beamref {
namespace {

using std::to_string;

std::string quoted(std::string_view word) {
  return "'" + std::string(word.substr(0, 20)) + (word.size() > 20 ? "...'" : "'");
}

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter; }

std::optional<long long> whole_number(std::string_view word) {
  long long number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  return error == std::errc() && end == word.end() && number >= 0 ? std::optional(number) : std::nullopt;
}

// Walks over the lines that hold something, and over their words.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : rest_(text) {}

  bool next_line() {
    while (!rest_.empty()) {
      std::size_t end = 0;
      while (end < rest_.size() && rest_[end] != '\n' && rest_[end] != '\r') ++end;
      line_ = rest_.substr(0, end);
      line_ = line_.substr(0, line_.find('#'));
      rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
      ++line_number_;
      if (count_words() > 0) return true;
    }
    line_ = {};
    return false;
  }

  std::string_view next_word() {
    std::size_t start = 0;
    while (start < line_.size() && is_gap(line_[start])) ++start;
    std::size_t end = start;
    while (end < line_.size() && !is_gap(line_[end])) ++end;
    const std::string_view word = line_.substr(start, end - start);
    line_.remove_prefix(end);
    return word;
  }

  int count_words() const {
    int words = 0;
    for (std::size_t i = 0; i < line_.size(); ++i)
      words += !is_gap(line_[i]) && (i == 0 || is_gap(line_[i - 1]));
    return words;
  }

  [[noreturn]] void fail(const std::string& cause) const { throw MapError(line_number_, cause); }

 private:
  // Commas and semicolons, for a map that was drawn in a spreadsheet.
  static bool is_gap(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; }

  std::string_view rest_;
  std::string_view line_;
  int line_number_ = 0;
};

Board read_size(Scanner& scanner) {
  if (!scanner.next_line()) throw MapError(0, "the map is empty");
  const std::string_view first = scanner.next_word();
  const auto width = whole_number(first);
  const auto height = whole_number(scanner.next_word());
  if (!width || !height || !scanner.next_word().empty()) {
    scanner.fail("expected the width and the height, such as '10 10', in the line that starts with " +
                 quoted(first));
  }
  if (std::min(*width, *height) < min_side || std::max(*width, *height) > max_side) {
    scanner.fail("the size is " + to_string(*width) + " by " + to_string(*height) +
                 ", but each side must be from 10 to 30");
  }
  return {static_cast<int>(*width), static_cast<int>(*height)};
}

std::optional<Role> read_role(Scanner& scanner) {
  Scanner ahead = scanner;
  if (!ahead.next_line() || ahead.count_words() != 1) return std::nullopt;
  const std::string_view word = ahead.next_word();
  if (word.size() != 1) return std::nullopt;
  if (lower(word[0]) != 'a' && lower(word[0]) != 'd') ahead.fail("the role is A or D, not " + quoted(word));
  scanner = ahead;
  return lower(word[0]) == 'a' ? Role::attacker : Role::defender;
}

void read_cell(Scanner& scanner, Square square, Board& board) {
  const std::string_view word = scanner.next_word();
  const char kind = lower(word[0]);
  if (word.size() == 1 && (kind == '.' || kind == '*' || kind == 'x')) {
    board.set_terrain(square, static_cast<Cell>(kind));
    return;
  }
  const auto id = whole_number(word.substr(1));
  if ((kind != 'b' && kind != 't') || !id) {
    scanner.fail("unknown cell " + quoted(word) + " in column " + to_string(x_of(square) + 1) +
                 "; a cell is . * x b<ID> or t<ID>");
  }
  if (*id > max_robot_id) scanner.fail("the ID of " + quoted(word) + " is over 30");
  const int robot = static_cast<int>(*id);
  if (board.robots(Role::attacker).contains(robot) || board.robots(Role::defender).contains(robot)) {
    scanner.fail("ID " + to_string(robot) + " is used twice; IDs are unique across both sides");
  }
  board.place(kind == 'b' ? Role::attacker : Role::defender, robot, square);
}

void check_row_length(const Scanner& scanner, const Board& board, int y) {
  const int cells = scanner.count_words();
  if (cells == board.width()) return;
  std::string cause = "this row has " + to_string(cells) + (cells == 1 ? " cell" : " cells") +
                      ", but the width is " + to_string(board.width());
  if (cells == 1) cause += "; cells are parted by plain spaces";
  if (y == 0 && cells == board.height()) cause += "; are width and height swapped? The width comes first";
  scanner.fail(cause);
}

std::string robot_name(const Board& board, int robot) {
  return (board.robots(Role::attacker).contains(robot) ? "b" : "t") + to_string(robot);
}

}  // namespace

State parse_state(std::string_view text) {
  if (text.find('\0') != std::string_view::npos)
    throw MapError(0, "this is not UTF-8 text; save it as UTF-8");
  Scanner scanner(text);
  State state{read_size(scanner), read_role(scanner)};
  Board& board = state.board;
  for (int y = 0; y < board.height(); ++y) {
    if (!scanner.next_line()) {
      scanner.fail("the map ends after " + to_string(y) + " rows, but the height is " +
                   to_string(board.height()));
    }
    check_row_length(scanner, board, y);
    for (int x = 0; x < board.width(); ++x) read_cell(scanner, square_at(x, y), board);
  }
  if (scanner.next_line())
    scanner.fail("there are more rows than the height of " + to_string(board.height()));
  return state;
}

Board parse_map(std::string_view text) {
  const Board board = parse_state(text).board;
  if (board.robots(Role::attacker).empty()) throw MapError(0, "the map has no Beam robot (b<ID>)");
  if (board.cleared()) throw MapError(0, "the map has no Target (t<ID>)");
  if (const SmallSet cut_off = cut_off_robots(board); !cut_off.empty()) {
    const int lowest = std::min(*board.robots(Role::attacker), *board.robots(Role::defender));
    const Square square = board.square_of(*cut_off);
    throw MapError(0, "walls cut " + robot_name(board, *cut_off) + " (row " + to_string(y_of(square) + 1) +
                          ", column " + to_string(x_of(square) + 1) + ") off from " +
                          robot_name(board, lowest) + "; all robots must be connected in one region");
  }
  return board;
}

}  // namespace beamref
