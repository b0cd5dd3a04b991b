#include "game/generator.hpp"
#include "game/region.hpp"
#include "game/reply.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

// One line of a 10x10 board, laid out so that moving along it is moving in `direction`.
Board board_with_line(const std::string& line, Direction direction) {
  std::string text = "10 10\n" + line + "\n";
  for (int y = 1; y < 10; ++y) text += ". . . . . . . . . .\n";
  const Board plain = parse_state(text).board;
  Board turned(10, 10);
  for (int along = 0; along < 10; ++along) {
    const int place = step(direction) > 0 ? along : 9 - along;
    const Square square = std::abs(step(direction)) == 1 ? square_at(place, 9) : square_at(0, place);
    const Cell cell = plain.at(square_at(along, 0));
    turned.set_terrain(square, cell);
    const int robot = static_cast<int>(cell);
    if (is_robot(cell))
      turned.place(plain.robots(Role::attacker).contains(robot) ? Role::attacker : Role::defender, robot,
                   square);
  }
  return turned;
}

}  // namespace

TEST_CASE("each rule of movement holds in each direction") {
  struct Row {
    const char* rule;
    const char* before;
    std::uint8_t robot;
    const char* after;
  };
  const Row row = GENERATE(
      Row{"a Target slides to the edge", "t1 . . . . . . . . .", 1, ". . . . . . . . . t1"},
      Row{"a wall stops a Target", "t1 . . * . . . . . .", 1, ". . t1 * . . . . . ."},
      Row{"trail stops a Target", "t1 . . x . . . . . .", 1, ". . t1 x . . . . . ."},
      Row{"a Target stops a Target", "t1 . . t2 . . . . . .", 1, ". . t1 t2 . . . . . ."},
      Row{"a Beam robot stops a Target", "t1 . . b0 . . . . . .", 1, ". . t1 b0 . . . . . ."},
      Row{"a blocked Target stays", "t1 * . . . . . . . .", 1, "t1 * . . . . . . . ."},
      Row{"a Beam robot leaves trail from its start", ". b0 . . * . . . . .", 0, ". x x b0 * . . . . ."},
      Row{"trail does not stop a Beam robot", "b0 . x x . * . . . .", 0, "x x x x b0 * . . . ."},
      Row{"a Beam robot stops a beam", "b0 . b30 t1 . . . . . .", 0, "x b0 b30 t1 . . . . . ."},
      Row{"a wall shields a Target", "b0 . * t1 . . . . . .", 0, "x b0 * t1 . . . . . ."},
      Row{"a beam destroys every Target on its way", "b0 t1 . t12 . . . . . t3", 0, "x x x x x x x x x b0"},
      Row{"a beam spares what is behind it", "t1 b0 . * . . . . . .", 0, "t1 x b0 * . . . . . ."},
      Row{"a blocked Beam robot stays", ". . . . . . . . . b0", 0, ". . . . . . . . . b0"});
  for (const Direction direction : all_directions) {
    INFO(row.rule << ", going " << letter(direction));
    Board board = board_with_line(row.before, direction);
    board.apply({row.robot, direction});
    CHECK(board == board_with_line(row.after, direction));
  }
}

TEST_CASE("the defender moves first") {
  CHECK(role_on_turn(1) == Role::defender);
  CHECK(role_on_turn(10) == Role::attacker);
}

TEST_CASE("a map takes its tier from its longer side") {
  CHECK(tier_of(Board(10, 10)) == Tier::small);
  CHECK(tier_of(Board(10, 11)) == Tier::medium);
  CHECK(tier_of(Board(20, 20)) == Tier::medium);
  CHECK(tier_of(Board(21, 10)) == Tier::large);
  int points = 0;
  for (int place = 0; place < cases_in_set; ++place) points += rules_of(tier_in_set(place)).points;
  CHECK(points == 900);
}

TEST_CASE("in random play, trail only grows, room only shrinks, and the text round-trips") {
  Random random(1);
  for (int game = 0; game < 60; ++game) {
    Board board = generate_map(all_tiers[game % 3], game);
    for (int turn = 1; turn <= 60 && !board.cleared(); ++turn) {
      const Board before = board;
      board.apply(random_move(board, role_on_turn(turn), random));
      const auto is_trail = [](const Board& any, Square square) {
        return any.at(square) == Cell::trail ||
               any.robots(Role::attacker).contains(static_cast<int>(any.at(square)));
      };
      int broken = 0;
      for (Square square = 0; square < square_count; ++square) {
        broken += is_trail(before, square) && !is_trail(board, square);
        broken += (before.at(square) == Cell::wall) != (board.at(square) == Cell::wall);
      }
      REQUIRE(broken == 0);
      REQUIRE(targets_room(board) <= targets_room(before));
      const State read = parse_state(state_text(board, role_on_turn(turn)));
      REQUIRE(read.board == board);
      REQUIRE(read.to_move == role_on_turn(turn));
    }
  }
}

TEST_CASE("a reply is read strictly and loosely at once") {
  struct Row {
    const char* line;
    bool well_formed;
    int robot;
    char direction;
    const char* remark;
  };
  const Row row =
      GENERATE(Row{"3 l", true, 3, 'l', ""}, Row{" \t12\td \r", true, 12, 'd', ""},
               Row{"3 r going  well\r", true, 3, 'r', "going  well"}, Row{"03 d", true, 3, 'd', ""},
               Row{"-1 d", true, -1, 'd', ""}, Row{"", false, 0, 'u', ""}, Row{"3", false, 3, 'u', ""},
               Row{"3 left", false, 3, 'u', ""}, Row{"3 L", false, 3, 'u', ""},
               Row{"3x l", false, 3, 'l', ""}, Row{"b3 l", false, 0, 'l', ""}, Row{"3l", false, 3, 'u', ""},
               Row{"4294967299 l", true, 1'000'000, 'l', ""});
  INFO(row.line);
  const ParsedReply reply = parse_reply(row.line);
  CHECK(reply.well_formed == row.well_formed);
  CHECK(reply.robot == row.robot);
  CHECK(letter(reply.direction) == row.direction);
  CHECK(reply.remark == row.remark);
}

TEST_CASE("a substitute is the side's first living robot in the starting board's reading order") {
  const Board start = board_with_line("t9 t2 t5 . . . . . . b0", Direction::right);
  CHECK(substitute_move(parse_reply("7 l"), Role::defender, start, start) == Move{9, Direction::left});
  const Board later = board_with_line("x t5 t2 . . . . . . b0", Direction::right);
  CHECK(substitute_move(parse_reply("9 x"), Role::defender, later, start) == Move{2, Direction::up});
  CHECK(substitute_move(parse_reply("5x d"), Role::defender, later, start) == Move{5, Direction::down});
}

TEST_CASE("lists of moves round-trip") {
  CHECK(moves_text(parse_moves("3u 0r 30l 12d").value()) == "3u 0r 30l 12d");
  CHECK(parse_moves("").value().empty());
  for (const char* wrong : {"31u", "3", "u", "3x", "3uu"}) CHECK_FALSE(parse_moves(wrong));
}
