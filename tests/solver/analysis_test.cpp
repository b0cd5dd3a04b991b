#include "solver/analysis.hpp"

#include <algorithm>

#include "solver/positions.hpp"
#include "support/catch.hpp"

namespace beamref::testing {
namespace {

std::vector<Move> random_game(Board board, int most_turns, Random& random) {
  std::vector<Move> moves;
  for (int turn = 1; turn <= most_turns && !board.cleared(); ++turn) {
    moves.push_back(random_move(board, role_on_turn(turn), random));
    board.apply(moves.back());
  }
  return moves;
}

TEST_CASE("an analysis finds each mistake, its cost and a perfect move", "[solver]") {
  constexpr int max_turns = 9;
  Random random(1);
  int mistakes = 0;
  for (int round = 0; round < 40; ++round) {
    Board board = cramped_board(random);
    const std::vector<Move> moves = random_game(board, max_turns, random);
    const auto analyses = analyse_game(board, moves, {max_turns, std::chrono::minutes(10)});
    REQUIRE(analyses.size() == moves.size());
    BruteForce brute_force;
    const auto result = [&](const Board& position, int played) {
      return played + brute_force.turns({position, role_on_turn(played + 1), max_turns - played});
    };
    for (int played = 0; played < std::ssize(moves); board.apply(moves[played++])) {
      const TurnAnalysis& analysis = analyses[played];
      const int perfect = result(board, played);
      CHECK((analysis.proven && analysis.before.exact() && analysis.before.estimate == perfect));
      CHECK(analysis.given_away == std::abs(result(after(board, moves[played]), played + 1) - perfect));
      REQUIRE(analysis.better.has_value() == (analysis.given_away > 0));
      if (!analysis.better) continue;
      CHECK(result(after(board, *analysis.better), played + 1) == perfect);
      ++mistakes;
    }
  }
  CHECK(mistakes > 30);
}

TEST_CASE("what an analysis cannot prove is an estimate within its bounds", "[solver]") {
  Random random(2);
  const Board board = generate_map(Tier::large, 1);
  const auto analyses =
      analyse_game(board, random_game(board, 6, random), {.time = std::chrono::milliseconds(30)});
  for (const TurnAnalysis& analysis : analyses) {
    const Outlook& outlook = analysis.before;
    CHECK((!analysis.proven && outlook.at_least < outlook.estimate && outlook.estimate < outlook.at_most));
    CHECK(analysis.better.has_value() == (analysis.given_away > 0));
  }
}

TEST_CASE("games that are analysed together agree on their start, and each is judged as it is alone",
          "[solver]") {
  const AnalysisLimits limits{9, std::chrono::minutes(10)};
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Board board = cramped_board(random);
    const std::array games{random_game(board, 9, random), random_game(board, 9, random)};
    const std::array<std::span<const Move>, 2> both{games[0], games[1]};
    const auto together = analyse_games(board, both, limits);
    for (const int game : {0, 1}) {
      const auto alone = analyse_game(board, games[game], limits);
      CHECK(std::ranges::equal(together[game], alone, [](const TurnAnalysis& one, const TurnAnalysis& other) {
        return one.given_away == other.given_away && one.after.estimate == other.after.estimate;
      }));
    }
  }
  const Board large = generate_map(Tier::large, 1);
  const std::array games{random_game(large, 4, random), random_game(large, 6, random)};
  const std::array<std::span<const Move>, 2> both{games[0], games[1]};
  const auto unproven = analyse_games(large, both, {.time = std::chrono::milliseconds(30)});
  const auto start = [&](int game) {
    const Outlook& outlook = unproven[game].front().before;
    return std::array{outlook.at_least, outlook.estimate, outlook.at_most};
  };
  CHECK(start(0) == start(1));
}

TEST_CASE("an analysis refuses a move by the wrong side", "[solver]") {
  const std::vector<Move> moves{{0, Direction::up}};
  CHECK_THROWS_AS(analyse_game(generate_map(Tier::small, 1), moves, {}), std::invalid_argument);
}

}  // namespace
}  // namespace beamref::testing
