#include <boost/json/value.hpp>

#include "game/state_reader.hpp"
#include "solver/positions.hpp"
#include "support/workbench.hpp"

namespace beamref::testing {
namespace {

// The line must be legal and as long as the result, and end as the solution says.
void check_line(Problem problem, const Solution& solution) {
  REQUIRE(std::ssize(solution.line) == solution.at_most);
  for (const Move move : solution.line) {
    REQUIRE((!problem.board.cleared() && problem.board.robots(problem.to_move).contains(move.robot)));
    problem.board.apply(move);
    problem.to_move = opponent(problem.to_move);
  }
  REQUIRE((problem.board.cleared() || !solution.cleared));
}

// Returns the result.
int check_against_brute_force(Problem problem) {
  INFO(state_text(problem.board, problem.to_move) << problem.turns_left << " turns left");
  BruteForce brute_force;
  const int turns = brute_force.turns(problem);
  const Solution solution = solved(problem);
  REQUIRE((solution.at_least == turns && solution.at_most == turns));
  check_line(problem, solution);
  for (int played = 1; played <= turns; ++played) {
    problem = {after(problem.board, solution.line[played - 1]), opponent(problem.to_move),
               problem.turns_left - 1};
    REQUIRE(played + brute_force.turns(problem) == turns);
  }
  return turns;
}

Role random_role(Random& random) { return random.below(2) == 0 ? Role::attacker : Role::defender; }

TEST_CASE("short positions have the result that brute force finds", "[solver]") {
  Random random(1);
  int never_cleared = 0;
  for (int round = 0; round < 5000; ++round) {
    const Problem problem{cramped_board(random), random_role(random), random.between(1, 12)};
    never_cleared += check_against_brute_force(problem) == problem.turns_left ? 1 : 0;
  }
  CHECK((never_cleared > 400 && never_cleared < 4000));
}

TEST_CASE("the attacker passes when a Target that must move has nowhere safe", "[solver]") {
  Random random(2);
  int pass_was_needed = 0;
  for (int round = 0; round < 20'000; ++round) {
    const Problem problem{cramped_board(random), Role::attacker, 5};
    const auto is_blocked = [&](Move move) { return after(problem.board, move) == problem.board; };
    if (std::ranges::any_of(all_moves(problem.board, Role::defender), is_blocked)) continue;
    pass_was_needed += check_against_brute_force(problem) < BruteForce(false).turns(problem) ? 1 : 0;
  }
  CHECK(pass_was_needed >= 5);
}

TEST_CASE("positions of every tier have the result that brute force finds", "[solver]") {
  Random random(3);
  for (const Tier tier : all_tiers) {
    const bool small = tier == Tier::small;
    for (int round = 0; round < (small ? 48 : 12); ++round) {
      const Board board = after_random_play(generate_map(tier, round), round % 12 * (small ? 8 : 50), random);
      check_against_brute_force({board, random_role(random), small ? 10 : 5});
    }
  }
}

TEST_CASE("threads and a table that is far too small change no result", "[solver]") {
  Random random(4);
  for (int round = 0; round < 12; ++round) {
    const Problem problem{after_random_play(generate_map(Tier::small, round), 10, random), Role::defender,
                          16};
    const int turns = solved(problem).at_most;
    for (const ProverResources resources : {ProverResources{3, 1 << 20}, ProverResources{1, 30'000}}) {
      const Solution solution = solved(problem, resources);
      CHECK((solution.at_least == turns && solution.at_most == turns));
      check_line(problem, solution);
    }
  }
}

TEST_CASE("bounds hold the result, however small the budget", "[solver]") {
  int unsolved = 0;
  int bounded_above = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const Problem problem{generate_map(Tier::small, seed), Role::defender, 24};
    const int turns = solved(problem, {}).at_most;
    for (const int nodes : {1, 1'000, 10'000, 30'000, 100'000}) {
      Budget budget{nodes};
      const Solution solution = solve(problem, {}, budget);
      CHECK((solution.at_least <= turns && turns <= solution.at_most));
      unsolved += solution.exact() ? 0 : 1;
      bounded_above += !solution.exact() && solution.cleared ? 1 : 0;
      if (std::ssize(solution.line) == turns) check_line(problem, solution);
    }
  }
  CHECK(unsolved > 8);
  CHECK(bounded_above > 0);
}

TEST_CASE("a narrow prover misses clearances, but claims no false one", "[solver]") {
  Random random(5);
  int found = 0;
  int missed = 0;
  for (int round = 0; round < 1000; ++round) {
    const Board board = cramped_board(random);
    Budget unlimited;
    const auto verdict =
        Prover::create(board, {.memory = 1 << 16}, 2)->clears(board, Role::defender, 4, unlimited);
    const bool clears = BruteForce().turns({board, Role::defender, 9}) < 9;
    REQUIRE((verdict && (clears || !verdict->cleared)));
    if (clears) ++(verdict->cleared ? found : missed);
  }
  CHECK((found > 200 && missed > 0));
}

TEST_CASE("a game that cannot be won lasts to the turn limit", "[solver]") {
  Board board(10, 10);
  board.place(Role::attacker, 0, square_at(0, 0));
  board.place(Role::defender, 1, square_at(4, 4));
  board.set_terrain(square_at(4, 5), Cell::wall);
  SECTION("one Beam robot never leaves the edge") {}
  SECTION("the Target is walled in") {
    for (int beam = 2; beam < 10; ++beam) board.place(Role::attacker, beam, square_at(beam, 0));
    for (const Direction direction : all_directions)
      board.set_terrain(square_at(4, 4) + step(direction), Cell::wall);
  }
  const Solution solution = solved({board});
  CHECK((solution.at_least == default_max_turns && !solution.cleared));
  check_line({board}, solution);
}

TEST_CASE("the solved boards have their known results", "[.shared]") {
  int known = 0;
  for (const auto& entry : json_lines(shared_folder() / "solved/small.jsonl")) {
    const Problem problem{parse_map(text_of(entry.at("map")))};
    INFO(text_of(entry.at("map")));
    if (const auto* turns = entry.as_object().if_contains("turns")) {
      const Solution solution = solved(problem, {});
      CHECK((solution.exact() && solution.at_most == turns->as_int64()));
      check_line(problem, solution);
      ++known;
    } else {
      Budget budget{500'000};
      CHECK(solve(problem, {}, budget).at_most >= entry.at("at_least").as_int64());
    }
  }
  CHECK(known == 36);
}

}  // namespace
}  // namespace beamref::testing
