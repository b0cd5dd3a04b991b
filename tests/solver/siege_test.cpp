#include "solver/siege.hpp"

#include "solver/positions.hpp"
#include "support/catch.hpp"

namespace beamref::testing {
namespace {

constexpr int any_moves = default_max_turns / 2;

TEST_CASE("no defence outlasts a siege", "[solver]") {
  Random random(1);
  int planned = 0;
  int tight = 0;
  for (int round = 0; round < 1500; ++round) {
    const Board board = cramped_board(random);
    const std::optional<Siege> siege = plan_siege(board, 10, {});
    if (!siege) continue;
    INFO(state_text(board, Role::defender) << siege->moves << " moves");
    const Solution solution = solved({board, Role::defender, 2 * siege->moves});
    REQUIRE(solution.cleared);
    const Board next = after(board, siege->first_move);
    REQUIRE(solved({next, Role::defender, 2 * siege->moves - 2}).cleared);
    ++planned;
    tight += solution.at_most == 2 * siege->moves ? 1 : 0;
  }
  CHECK(planned > 500);
  CHECK(tight > 50);
}

TEST_CASE("there is no siege of a cell that no Beam robot can get at", "[solver]") {
  Board board(10, 10);
  board.place(Role::attacker, 0, square_at(0, 0));
  board.place(Role::defender, 1, square_at(3, 4));
  CHECK_FALSE(plan_siege(board, any_moves, {}));
}

TEST_CASE("a fresh medium board has an upper bound below the turn limit", "[solver]") {
  Budget budget{10'000};
  const Solution solution = solve({generate_map(Tier::medium, 1)}, {}, budget);
  CHECK(solution.cleared);
  CHECK(solution.at_most < 200);
}

}  // namespace
}  // namespace beamref::testing
