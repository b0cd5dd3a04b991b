#include <set>

#include "formats/made_up_runs.hpp"
#include "formats/match.hpp"
#include "formats/round_robin.hpp"
#include "formats/run_state.hpp"
#include "support/catch.hpp"
#include "support/error.hpp"

using namespace beamref;

namespace {

CaseRecord played(const RunState& state, std::int64_t number, int first_bots_moves) {
  CaseRecord record = record_for(plan_of(state, number));
  for (GameRecord& game : record.games)
    game.effort = {{{.valid_moves = first_bots_moves}, {.valid_moves = 1}}};
  return record;
}

GameRecord game_of(int turns, GameEnding ending, const std::vector<int>& faulting_sides = {}) {
  GameRecord game{.turns = turns, .ending = ending};
  for (const int side : faulting_sides) game.faults.push_back({.side = side});
  return game;
}

}  // namespace

TEST_CASE("a case records why it was won") {
  using enum GameEnding;
  using enum CaseReason;
  const auto [first, second, lenient, winner, reason] =
      GENERATE(table<GameRecord, GameRecord, bool, int, CaseReason>({
          {game_of(20, cleared), game_of(22, cleared), false, 0, fewer_turns},
          {game_of(300, cleared), game_of(300, turn_limit), false, -1, equal_turns},
          {game_of(20, decided), game_of(20, cleared), false, 1, fewer_turns},
          {game_of(4, fault, {0}), game_of(22, cleared), false, 1, forfeit},
          {game_of(4, fault, {0}), game_of(5, fault, {1}), false, -1, both_forfeited},
          {game_of(20, cleared, {0}), game_of(22, cleared), true, 0, fewer_turns},
          {game_of(0, fault, {1}), game_of(1, fault, {0, 1}), true, 0, forfeit},
      }));
  CaseRecord record{.games = {first, second}};
  decide_case(record, lenient);
  CHECK(record.winner.value_or(-1) == winner);
  CHECK(record.reason == reason);
}

TEST_CASE("a round robin goes round by round") {
  const RunState state(run_of(RoundRobinSettings{{3}}, 4));
  REQUIRE(state.format().most_cases() == 3 * 6 * 14);
  for (int round = 0; round < 3; ++round) {
    std::set<BySide<int>> pairings;
    for (int set = 0; set < 6; ++set) {
      const CasePlan plan = plan_of(state, (6 * round + set) * 14 + 1);
      pairings.insert(plan.bots);
      CHECK(plan.board == plan_of(state, 6 * round * 14 + 1).board);
      CHECK((plan.board == plan_of(state, 1).board) == (round == 0));
    }
    CHECK(pairings.size() == 6);
  }
  CHECK(std::holds_alternative<Done>(state.plan(3 * 6 * 14 + 1)));
}

TEST_CASE("only the whole run's first cases can show that a bot never moves") {
  Run run = run_of(MatchSettings{.cases = 20}, 2);
  RunState whole(run);
  for (const int number : {1, 2}) whole.add(played(whole, number, 0));
  CHECK(whole.conclusion().outcome == Outcome::broken);

  RunState with_gap(run);
  for (const int number : {3, 4, 5}) with_gap.add(played(with_gap, number, 0));
  CHECK(with_gap.conclusion().outcome == Outcome::unfinished);

  run.shard = {2, 2};
  RunState shard(run);
  while (!shard.is_finished()) shard.add(played(shard, shard.next_number(), 0));
  CHECK(shard.results().cases_seen == 10);
  CHECK(shard.conclusion().outcome == Outcome::partial);
}

TEST_CASE("a header reads back as it was written") {
  Run run = run_of(RoundRobinSettings{{7}, false, false, {{2, 7}}}, 3);
  run.settings = {.seed = UINT64_MAX, .lenient = true, .allowances = {{"a", "/caf\xe9"}}};
  run.shard = {2, 5};
  run.entrants[1].forfeit = Fault{FaultKind::timeout, "late", "tail"};
  const Run read = parse_header(header_line(run));
  CHECK(header_line(read) == header_line(run));
  CHECK(read.settings.seed == UINT64_MAX);
  CHECK(read.settings.allowances.at(0).path == "/caf\xe9");
  CHECK(read.entrants[1].forfeit->kind == FaultKind::timeout);
  CHECK(format_settings<RoundRobinSettings>(read).earlier_sizes.at(0).bots == 2);
  CHECK_THROWS_AS(format_settings<MatchSettings>(read), Error);
}
