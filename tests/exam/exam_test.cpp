#include <map>
#include <set>

#include "exam/positions.hpp"
#include "game/state_writer.hpp"
#include "game/tier.hpp"
#include "solver/move_costs.hpp"
#include "solver/moves.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// The Target is shut in at the top right. 0 r shoots it, 0 d costs a way back, and 0 u or 0 l just a move.
const std::string one_shot = R"(# a plain shot
10 10
A
b0 . . . . . . . x t1
. . . . . . . . . *
)" + [] {
  std::string rows;
  for (int row = 0; row < 8; ++row) rows += ". . . . . . . . . .\n";
  return rows;
}();

}  // namespace

TEST_CASE("the shipped positions cover both roles, all tiers and hard cases, with a cost for every move") {
  const std::vector<Position> positions = shipped_positions();
  std::set<std::string> states;
  std::map<std::pair<Tier, Role>, int> counts;
  int hard = 0;
  for (const Position& position : positions) {
    states.insert(state_text(position.board, position.to_move));
    ++counts[{tier_of(position.board), position.to_move}];
    hard += position.turns_left >= 20 ? 1 : 0;
    REQUIRE(std::ranges::equal(position.costs, solver::all_moves(position.board, position.to_move), {},
                               &MoveCost::move));
    REQUIRE(std::ranges::min(position.costs, {}, &MoveCost::turns).turns == 0);
    REQUIRE(std::ranges::max(position.costs, {}, &MoveCost::turns).turns > 0);
  }
  CHECK(states.size() >= 2000);
  CHECK(hard >= 400);
  CHECK(counts.size() == 6);
}

TEST_CASE("a shipped cost is the difference between two solutions") {
  const auto turns_of = [](const Board& board, Role to_move, int turns_left) {
    solver::Budget budget;
    return solver::deepen({board, to_move, turns_left}, *solver::Prover::create(board, {}), budget).at_most;
  };
  const std::vector<Position> positions = shipped_positions();
  int checked = 0;
  for (std::size_t index = 0; index < positions.size(); index += 7) {
    const Position& position = positions[index];
    if (position.turns_left > 14 || tier_of(position.board) != Tier::small) continue;
    ++checked;
    REQUIRE(turns_of(position.board, position.to_move, default_max_turns) == position.turns_left);
    for (const auto& [move, cost] : position.costs) {
      const int then = 1 + turns_of(solver::after(position.board, move), opponent(position.to_move),
                                    position.turns_left + solver::highest_cost - 1);
      REQUIRE(std::min(std::abs(then - position.turns_left), solver::highest_cost) == cost);
    }
  }
  CHECK(checked > 50);
}

TEST_CASE("the exam puts greedy clearly ahead of random, whatever the jobs") {
  const Workbench bench;
  const auto result = bench.ok("beamref exam greedy random --json --jobs 1").json();
  CHECK(result.at("bots").at(0).at("name") == "greedy");
  CHECK(result.at("bots").at(0).at("turns_given_away").as_double() <
        result.at("bots").at(1).at("turns_given_away").as_double());
  CHECK(result.at("difference_high").as_double() < 0);
  CHECK(bench.ok("beamref exam random --json --jobs 3").json().at("bots").at(0) == result.at("bots").at(1));
}

TEST_CASE("a user's positions are solved, and decide the exit code") {
  const auto [act, turns, code] = GENERATE(table<std::string, int, int>({{"say:0\\ r", 0, 0},
                                                                         {"say:0\\ u", 2, 1},
                                                                         {"say:0\\ d", 4, 1},
                                                                         {"say:1\\ u", 10, 1},
                                                                         {"exit:1", 10, 1}}));
  const Workbench bench;
  bench.write("mine.txt", one_shot + "turns 1 costs 0u 0 0l 0 0d 0 0r 0\n");
  const std::string exam = "beamref exam 'actor " + act + "' --positions mine.txt ";
  CHECK(bench.expect(code, exam + "--json").json().at("bots").at(0).at("turns_given_away") == turns);
  const Ran ran = bench.ok(exam + "--tolerance 10");
  CHECK_HAS(ran.out, "\nPASS: ");
  if (turns != 4) return;
  CHECK_HAS(ran.out, "played 0 d, which gives away 4 turns; 0 r is");
  CHECK_HAS(bench.expect(1, exam + "--tolerance 3").out,
            "FAIL: actor gives away 4 turns in all, and the --tolerance is 3.");
}

TEST_CASE("a file of positions reads the same as people save it") {
  const std::string edit =
      GENERATE("s/$/\\r/", "1s/^/\\xef\\xbb\\xbf/", "G", "s/ /\\t/g", "s/^/  /", "s/^A/a/");
  const Workbench bench;
  bench.write("mine.txt", one_shot + one_shot);
  CHECK(bench.ok("sed -i '" + edit + "' mine.txt; beamref exam greedy --positions mine.txt --json")
            .json()
            .at("positions") == 2);
}

TEST_CASE("a bad position is refused with its line") {
  const auto [edit, cause] = GENERATE(table<std::string, std::string>({
      {"17s/t1/q/", "mine.txt:17: unknown cell"},
      {"16d", "mine.txt:16: this line must say who moves"},
      {"17s/t1/./", "mine.txt:15: a position needs"},
      {"17s/x/*/", "mine.txt:15: this position is too hard to solve, or its board can never be cleared"},
      {"1s/#//", "mine.txt:1: a position starts with"},
      {"d", "mine.txt has no position"},
  }));
  const Workbench bench;
  bench.write("mine.txt", one_shot + one_shot);
  CHECK_HAS(bench.expect(2, "sed -i '" + edit + "' mine.txt; beamref exam greedy --positions mine.txt").err,
            cause);
}

TEST_CASE("the exam is called off for a bot that never moves") {
  CHECK_HAS(Workbench().expect(2, "beamref exam 'actor log:oops exit:1'").err, "oops");
}

TEST_CASE("a run's mistakes become positions that its bot fails and a perfect one passes") {
  const Workbench bench;
  bench.ok("beamref match greedy actor --cases 3 --max-turns 30 --out run");
  const auto found =
      bench.ok("beamref mistakes last --as actor --top 6 --time 2s --save hard.txt --json").json();
  // How many are proven in the time depends on the machine.
  const std::size_t listed = found.at("worst").as_array().size();
  REQUIRE((listed >= 1 && listed <= 6));
  for (const auto& mistake : found.at("worst").as_array()) {
    const auto played = bench.cases("run").at(mistake.at("case").as_int64() - 1);
    const std::string moves = text_of(played.at("games").at(mistake.at("game").as_int64() - 1).at("moves"));
    CHECK(moves.substr(3 * (mistake.at("turn").as_int64() - 1), 2).insert(1, " ") ==
          text_of(mistake.at("move")));
    bench.write("one.txt", text_of(mistake.at("state")));
    bench.expect(1, "beamref exam 'actor \"say:" + text_of(mistake.at("move")) + "\"' --positions one.txt");
    bench.ok("beamref exam 'actor \"say:" + text_of(mistake.at("better")) + "\"' --positions one.txt");
  }
  CHECK(bench.run("beamref exam actor --positions hard.txt --json").json().at("positions") == listed);
  CHECK_HAS(bench.expect(2, "beamref mistakes run --as acter").err, "Did you mean 'actor'?");
}

TEST_CASE("the option --save adds to a file of positions, and leaves any other file alone") {
  const Workbench bench;
  bench.write("mine.txt", one_shot);
  bench.write("kept.txt", one_shot.substr(0, one_shot.size() - 2) + "*");
  const std::string exam = "beamref exam 'actor say:0\\ d' --positions mine.txt --save ";
  CHECK_HAS(bench.expect(1, exam + "kept.txt").err, "Added 1 new position");
  CHECK_HAS(bench.expect(1, exam + "kept.txt").err, "Added 0 new positions");
  CHECK(bench.ok("beamref exam greedy --positions kept.txt --json").json().at("positions") == 2);
  bench.write("bot.c", "int main() {}\n");
  bench.expect(2, exam + "bot.c");
  CHECK(bench.read("bot.c") == "int main() {}\n");
}
