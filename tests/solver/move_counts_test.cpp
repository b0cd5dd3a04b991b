// The solver's two fast boards must have the same move trees as the referee's.
#include "solver/arena.hpp"
#include "solver/field.hpp"
#include "solver/positions.hpp"
#include "support/catch.hpp"

namespace beamref::testing {
namespace {

// Leaves are counted, and also summed by where their robots stand. All of a side's passes count as one move.
struct Tally {
  std::int64_t leaves = 0;
  std::int64_t squares = 0;

  bool operator==(const Tally&) const = default;
};

void count_on_board(const Board& board, Role role, int depth, Tally& tally) {
  if (depth == 0 || board.cleared()) {
    ++tally.leaves;
    for (const int beam : board.robots(Role::attacker)) tally.squares += board.square_of(beam);
    for (const int target : board.robots(Role::defender)) tally.squares += 7 * board.square_of(target);
    return;
  }
  bool passed = false;
  for (const Move move : all_moves(board, role)) {
    Board next = board;
    const Slide slide = next.apply(move);
    if (slide.to == slide.from && std::exchange(passed, true)) continue;
    count_on_board(next, opponent(role), depth - 1, tally);
  }
}

void count_leaf(const Beams& beams, Tally& tally) {
  ++tally.leaves;
  for (const Square beam : beams.squares()) tally.squares += beam;
}

void count_on_field(const Field& field, Beams& beams, Role role, int depth, Tally& tally) {
  if (depth == 0 || field.targets().empty()) {
    count_leaf(beams, tally);
    for (const Square target : field.targets()) tally.squares += 7 * target;
    return;
  }
  for_each_play(field, beams, role, [&](Play play) {
    with_play(field, beams, role, play,
              [&](const Field& next) { count_on_field(next, beams, opponent(role), depth - 1, tally); });
  });
}

using WideArena = Arena<15>;

void count_in_arena(const WideArena& arena, const WideArena::Position& position, Beams& beams, Role role,
                    int depth, Tally& tally) {
  if (depth == 0 || !position.targets.any()) {
    count_leaf(beams, tally);
    for (const int target : position.targets) tally.squares += 7 * arena.square_of(target);
    return;
  }
  const auto go_on = [&](const WideArena::Position& next) {
    count_in_arena(arena, next, beams, opponent(role), depth - 1, tally);
  };
  if (role == Role::defender) {
    if (arena.pass(position)) go_on(position);
    for (const int target : position.targets) {
      for (const Direction direction : all_directions) {
        const int to = arena.run(target, direction, position.open).to;
        if (to != target) go_on(arena.moved(position, target, to));
      }
    }
    return;
  }
  bool passed = false;
  for (int beam = 0; beam < std::ssize(beams.squares()); ++beam) {
    for (const Direction direction : all_directions) {
      const Square from = beams.squares()[beam];
      const Square to = beams.stop(from, direction);
      if (to == from && std::exchange(passed, true)) continue;
      const auto swept = arena.swept(from, to, direction);
      beams.move(beam, to);
      go_on({position.open - swept, position.targets - swept, 0});
      beams.move(beam, from);
    }
  }
}

void check_counts(const Board& board, int depth) {
  INFO(state_text(board, Role::defender));
  Tally expected;
  count_on_board(board, Role::defender, depth, expected);
  Beams beams(board);
  Tally on_field;
  count_on_field(Field(board), beams, Role::defender, depth, on_field);
  CHECK(on_field == expected);
  const WideArena arena(board, arena_squares(board));
  Tally in_arena;
  count_in_arena(arena, arena.position_of(board), beams, Role::defender, depth, in_arena);
  CHECK(in_arena == expected);
}

TEST_CASE("the solver's boards have the referee's move trees", "[solver]") {
  Random random(1);
  for (int round = 0; round < 60; ++round) check_counts(cramped_board(random), 4);
  for (const Tier tier : all_tiers) {
    for (const int turns : {0, 30, 120}) {
      check_counts(after_random_play(generate_map(tier, turns), turns, random), tier == Tier::small ? 5 : 3);
    }
  }
}

TEST_CASE("a field's key names its position, by whatever moves that was reached", "[solver]") {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Board board = cramped_board(random);
    const Role role = role_on_turn(round);
    const Field field(board);
    Beams beams(board);
    for_each_play(field, beams, role, [&](Play play) {
      const Board expected = after(board, play.push().on(board));
      with_play(field, beams, role, play, [&](const Field& next) {
        CHECK(next.key() == Field(expected).key());
        CHECK((next.key() == field.key()) == (play.to == play.from));
      });
    });
  }
}

TEST_CASE("a square is covered exactly when a shot would hit it", "[solver]") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Board board = round % 2 == 0 ? cramped_board(random) : generate_map(Tier::large, round);
    SmallSet hit;
    for (const Move move : all_moves(board, Role::attacker)) hit.bits |= board.preview(move).destroyed.bits;
    const Beams beams(board);
    for (const int target : board.robots(Role::defender)) {
      CHECK(beams.cover(board.square_of(target)) == hit.contains(target));
    }
  }
}

}  // namespace
}  // namespace beamref::testing
