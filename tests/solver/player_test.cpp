#include "solver/player.hpp"

#include "game/region.hpp"
#include "game/state_reader.hpp"
#include "solver/positions.hpp"
#include "solver/stacking.hpp"
#include "support/catch.hpp"

namespace beamref::testing {
namespace {

struct Seat {
  int nodes;
  Player player{};  // NOLINT(readability-redundant-member-init): the constructor is explicit
};

std::vector<Move> play_out(Board board, Seat& attacker, Seat& defender) {
  std::vector<Move> moves;
  for (int turn = 1; turn <= default_max_turns && !board.cleared(); ++turn) {
    Seat& seat = role_on_turn(turn) == Role::attacker ? attacker : defender;
    moves.push_back(seat.player.choose(board, role_on_turn(turn), {seat.nodes}));
    board.apply(moves.back());
  }
  return moves;
}

std::vector<Move> play_afresh(const Board& board, int attacker_nodes, int defender_nodes) {
  Seat attacker{attacker_nodes};
  Seat defender{defender_nodes};
  return play_out(board, attacker, defender);
}

TEST_CASE("the player is perfect in a short game, in either role", "[solver]") {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Board board = cramped_board(random);
    const Role role = role_on_turn(round);
    BruteForce brute_force;
    const int turns = brute_force.turns({board, role, 8});
    const Move move = Player().choose(board, role, {20'000});
    INFO(state_text(board, role));
    CHECK(brute_force.turns({after(board, move), opponent(role), 7}) == turns - 1);
  }
}

TEST_CASE("a kill that is once proven is carried out in time, even on a starved budget", "[solver]") {
  int long_kills = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Board board = generate_map(Tier::small, seed);
    const Solution solution = solved({board, Role::attacker, 17});
    if (!solution.cleared) continue;
    Player attacker;
    board.apply(attacker.choose(board, Role::attacker, {}));
    for (int left = solution.at_most - 1; left > 0 && !board.cleared(); left -= 2) {
      board.apply(solved({board, Role::defender, left}).line.at(0));
      board.apply(attacker.choose(board, Role::attacker, {200}));
    }
    CHECK(board.cleared());
    long_kills += solution.at_most > 12 ? 1 : 0;
  }
  CHECK(long_kills >= 4);
}

TEST_CASE("a game that is proven at its start is played perfectly with what that proof left", "[solver]") {
  int long_games = 0;
  for (int seed = 0; seed < 12; ++seed) {
    Board board = generate_map(Tier::small, seed);
    const Solution solution = solved({board, Role::defender, 22}, {});
    if (!solution.cleared) continue;
    Player defender;
    board.apply(defender.choose(board, Role::defender, {1'000'000}));
    for (int left = solution.at_most - 1; left > 1; left -= 2) {
      const Solution rest = solved({board, Role::attacker, left}, {});
      REQUIRE(rest.at_least == left);
      board.apply(rest.line.at(0));
      board.apply(defender.choose(board, Role::defender, {300}));
    }
    long_games += solution.at_most >= 18 ? 1 : 0;
  }
  CHECK(long_games >= 2);
}

TEST_CASE("a move that has no rival takes no thought", "[solver]") {
  Board board(10, 10);
  board.place(Role::attacker, 0, square_at(0, 0));
  board.place(Role::defender, 1, square_at(3, 4));
  for (const Direction direction : all_directions)
    board.set_terrain(square_at(3, 4) + step(direction), Cell::trail);
  Budget budget{10'000};
  TreeSearch(board).advise(board, Role::defender, budget);
  CHECK(budget.nodes > 8'000);
}

TEST_CASE("a player's game does not depend on its earlier games", "[solver]") {
  Seat attacker{500};
  Seat defender{500};
  for (const int seed : {1, 1, 2}) {
    const Board board = generate_map(Tier::medium, seed);
    CHECK(play_out(board, attacker, defender) == play_afresh(board, 500, 500));
  }
}

TEST_CASE("even a weak attacker clears the board", "[solver]") {
  for (int seed = 0; seed < 10; ++seed) {
    CHECK(play_afresh(generate_map(Tier::medium, seed), 300, 300).size() < default_max_turns);
  }
}

TEST_CASE("more nodes play better", "[solver]") {
  int lead = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const Board board = generate_map(Tier::small, seed);
    const auto order = play_afresh(board, 5'000, 1).size() <=> play_afresh(board, 1, 5'000).size();
    lead += std::is_lt(order) - std::is_gt(order);
  }
  CHECK(lead >= 6);
}

TEST_CASE("two Beam robots together reach a cell that neither can alone", "[solver]") {
  Board board(10, 10);
  board.place(Role::attacker, 0, square_at(0, 0));
  board.place(Role::attacker, 1, square_at(9, 9));
  const Square hideout = square_at(3, 4);
  board.place(Role::defender, 2, hideout);
  for (const Direction direction : all_directions) board.set_terrain(hideout + step(direction), Cell::trail);
  const int turns = solved({board}, {}).at_most;
  CHECK(turns > 12);
  CHECK(2 * (Survey(board).pair_distances.moves_to_cover(hideout, Beams(board)) + 1) == turns);
  CHECK(std::ssize(play_afresh(board, 1, 1)) < 2 * turns);
}

TEST_CASE("a weak attacker finds a way that takes three robots", "[solver]") {
  // It takes 28 moves, and all three Beam robots.
  const State state = parse_state(R"(10 10
D
. * . * x * x x x *
x x x b0 x * x * b1 x
x . . x * * x x x x
x x x x * . * t4 x x
* . . x . . . . x x
x x x x x b2 * . * x
x . . x . * * * . *
x * . x . . . . * *
x * . x . . . . . .
* . * x x x x x x x
)");
  CHECK(play_afresh(state.board, 1, 1).size() < default_max_turns);
}

TEST_CASE("a shot that misses does not shut the attacker out", "[solver]") {
  const State state = parse_state(R"(10 10
D
. . . . . . * . * .
* * * . . . * . . .
. * b0 . . . . . . .
. . . * . . * . . .
. t4 . * b2 . . * t3 .
. . . . . * * * . .
. . . * . . * . . .
. . . . * . * . . .
. . . . . * * . . .
. * . . . . b1 . . .
)");
  CHECK(play_afresh(state.board, 1000, 34).size() < default_max_turns);
}

TEST_CASE("an attacker stacks its robots to get at every cell that no two can reach", "[solver]") {
  int hideouts = 0;
  for (const int seed : {5004, 5008, 5011, 5018, 5108, 5174, 5434}) {
    const Board map = generate_map(Tier::medium, seed);
    Survey survey(map);
    const Beams beams(map);
    const Region connected = Region::not_wall(map).part_around(beams.squares().front());
    for (Square square = square_at(0, 0); square < square_at(0, map.height()); ++square) {
      if (!connected.contains(square) || map.at(square) != Cell::floor ||
          survey.pair_distances.moves_to_cover(square, beams) < PairDistances::out_of_reach)
        continue;
      Board board = map;
      board.place(Role::defender, max_robot_id, square);
      for (const Direction direction : all_directions) {
        if (board.at(square + step(direction)) == Cell::floor)
          board.set_terrain(square + step(direction), Cell::trail);
      }
      INFO(state_text(board, Role::defender));
      CHECK(play_afresh(board, 1, 1).size() < default_max_turns);
      ++hideouts;
    }
  }
  CHECK(hideouts > 10);
}

// A robot can stop under the Target only against a row of ten others.
Board nook_off_a_corridor(int robots) {
  Board board(20, 20);
  for (int x = 0; x < 20; ++x) {
    if (x != 9) board.set_terrain(square_at(x, 0), Cell::wall);
    if (x != 0) board.set_terrain(square_at(x, 2), Cell::wall);
  }
  for (int robot = 0; robot < robots; ++robot)
    board.place(Role::attacker, robot, square_at(3 * robot % 20, 4 + robot));
  board.place(Role::defender, robots, square_at(9, 0));
  board.set_terrain(square_at(9, 1), Cell::trail);
  return board;
}

TEST_CASE("a stack may take every robot, and the search for one that is too tall ends", "[solver]") {
  CHECK(play_afresh(nook_off_a_corridor(11), 1, 1).size() < 150);
  CHECK(stacked_way(Field(nook_off_a_corridor(3)).targets(), nook_off_a_corridor(3)).empty());
}

TEST_CASE("a search goes on from what it learnt before the last two moves", "[solver]") {
  Board board = generate_map(Tier::medium, 1);
  TreeSearch search(board);
  const auto advise = [&](Role role, int nodes) {
    Budget budget{nodes};
    return search.advise(board, role, budget);
  };
  const auto most_visits = [](const Advice& advice) {
    return std::ranges::max(advice.options, {}, &Advice::Option::visits).visits;
  };
  board.apply(advise(Role::defender, 5'000).move);
  board.apply(advise(Role::attacker, 5'000).move);
  CHECK(most_visits(advise(Role::defender, 1)) > 10);
  search.forget();
  CHECK(most_visits(advise(Role::defender, 1)) == 0);
}

}  // namespace
}  // namespace beamref::testing
