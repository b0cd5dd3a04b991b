// The three formats on made-up results, without processes.
#include <map>
#include <set>

#include "formats/knockout.hpp"
#include "formats/made_up_runs.hpp"
#include "formats/run_state.hpp"
#include "formats/swiss.hpp"
#include "formats/tournament/round_robin_editor.hpp"
#include "game/random.hpp"
#include "support/error.hpp"
#include "support/workbench.hpp"

using namespace beamref;

namespace {

// The turns that `bot` needs as attacker.
using Turns = std::function<int(int bot, int opponent, const CasePlan&)>;

CaseRecord played(const CasePlan& plan, const Turns& turns) {
  CaseRecord record = record_for(plan);
  for (const int side : {0, 1}) {
    record.games[side] = {.turns = turns(plan.bots[side], plan.bots[1 - side], plan),
                          .ending = GameEnding::cleared,
                          .effort = {{{.valid_moves = 1}, {.valid_moves = 1}}}};
  }
  decide_case(record, false);
  return record;
}

RunState play_out(const Run& run, const Turns& turns) {
  RunState state(run);
  while (!state.is_finished()) state.add(played(plan_of(state, state.next_number()), turns));
  return state;
}

// Such as "1b 2a 2c".
std::string places(const RunState& state) {
  std::string text;
  for (const Placing& placing : as_tournament(state.format()).placings())
    text += (text.empty() ? "" : " ") + std::to_string(placing.place) + state.results().name(placing.bot);
  return text;
}

int later_is_better(int bot, int /*opponent*/, const CasePlan& /*plan*/) { return 100 - 2 * bot; }
int all_alike(int /*bot*/, int /*opponent*/, const CasePlan& /*plan*/) { return 20; }

// By number: the two names, and the seed that stands for the map.
std::vector<std::string> cases_of(const Run& run) {
  const RunState state(run);
  std::vector<std::string> cases;
  for (std::int64_t number = 1; number <= state.format().most_cases(); ++number) {
    const CasePlan plan = plan_of(state, number);
    cases.push_back(fmt::format("{} {} {}", run.entrants[plan.bots[0]].name, run.entrants[plan.bots[1]].name,
                                plan.seeds[0]));
  }
  return cases;
}

}  // namespace

TEST_CASE("level points go to head to head, then to turns, and all who remain are named") {
  const Run run = run_of(RoundRobinSettings(), 4);
  const auto with_wins = [&](std::map<BySide<int>, int> turns) {
    return play_out(run, [&](int bot, int opponent, const CasePlan&) {
      return turns.contains({bot, opponent}) ? turns[{bot, opponent}] : 50;
    });
  };
  // b beats a, who wins by more turns elsewhere.
  const RunState met = with_wins({{{1, 0}, 48}, {{0, 2}, 2}});
  CHECK(places(met) == "1b 2a 3d 4c");
  CHECK_HAS(met.conclusion().sentence,
            "b wins the tournament with 900 points, ahead of a on a tie-break: head to head");

  const RunState circle = with_wins({{{0, 1}, 48}, {{1, 2}, 40}, {{2, 0}, 48}});
  CHECK(places(circle) == "1b 2a 3c 4d");
  CHECK_HAS(circle.conclusion().sentence, "tie-break: turns");

  const RunState level = with_wins({});
  CHECK_HAS(level.conclusion().sentence, "A tie: a, b, c and d have 0 points each");
  CHECK_FALSE(level.format().leader());
}

TEST_CASE(
    "after any changes a round robin has just the cases of a new one, and each that stays is still itself") {
  Random random(GENERATE(range(0, 12)));
  RoundRobinSettings settings{{2}, random.below(3) == 0, random.below(2) == 0};
  Run run = run_of(settings, 4);
  run.maps = {"10 10\nD\nb0 . . . . . . . . t1\n" + [] {
    std::string rows;
    for (int row = 1; row < 10; ++row) rows += ". . . . . . . . . .\n";
    return rows;
  }()};
  for (int step = 0; step < 6; ++step) {
    const std::vector<std::string> before = cases_of(run);
    RoundRobinEditor editor(run);
    const bool drops = run.entrants.size() > 2 && random.below(2) == 0;
    const std::string gone = run.entrants[random.between(1, static_cast<int>(run.entrants.size()) - 1)].name;
    drops ? editor.drop(gone) : void(editor.replace({.name = gone, .fingerprint = std::to_string(step)}));
    for (int count = random.below(3); count > 0; --count) {
      Entrant newcomer{fmt::format("n{}.{}", step, count)};
      editor.add(newcomer, true);
    }
    editor.set_rounds(settings.rounds += random.below(2));
    const LogEdit edit = editor.finish();

    const std::vector<std::string> after = cases_of(run);
    for (std::size_t at = 0; at < before.size(); ++at) {
      const std::optional<std::int64_t> number = edit.new_number(static_cast<std::int64_t>(at) + 1);
      REQUIRE(number.has_value() == ((" " + before[at]).find(" " + gone + " ") == std::string::npos));
      if (number) REQUIRE(after.at(*number - 1) == before[at]);
      if (number && !drops) REQUIRE(std::cmp_equal(*number, at + 1));
    }
    Run fresh = run;
    set_format(fresh, settings);
    REQUIRE(std::ranges::is_permutation(after, cases_of(fresh)));
  }
}

TEST_CASE("a Swiss waits for each round, and finds the order") {
  const Run run = run_of(SwissSettings{{4}}, 11);
  CHECK(std::holds_alternative<CasePlan>(RunState(run).plan(5 * 14)));
  CHECK(std::holds_alternative<Wait>(RunState(run).plan(5 * 14 + 1)));
  const RunState state = play_out(run, later_is_better);
  CHECK(state.results().cases_seen == 4 * 5 * 14);
  CHECK(state.results().standings.meetings().size() == 4 * 5);
  CHECK(places(state).starts_with("1k "));
  CHECK(places(state).ends_with(" 11a"));
}

TEST_CASE("a Swiss's intervals allow for its pairing the lucky with the lucky") {
  constexpr int bots = 60;
  constexpr int trials = 10;
  const auto elo_of = [](int bot) { return 4 * (bot - (bots - 1) / 2.0); };
  Random random(2);
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Run run = run_of(SwissSettings{{6}}, bots);
    run.settings.seed = trial;
    const RunState state = play_out(run, [&](int bot, int opponent, const CasePlan&) {
      if (bot < opponent) return 20;
      return random.fraction() < expected_score(elo_of(bot) - elo_of(opponent)) ? 10 : 30;
    });
    for (int bot = 0; bot < bots; ++bot) {
      const Elo elo = *as_tournament(state.format()).ratings()[bot];
      covered += elo.low <= elo_of(bot) && elo_of(bot) <= elo.high ? 1 : 0;
    }
  }
  CHECK(covered >= 0.9 * bots * trials);
}

TEST_CASE("a Swiss refuses a log whose pairings do not follow from its results") {
  RunState state(run_of(SwissSettings{{2}}, 4));
  CaseRecord record = played(plan_of(state, 1), all_alike);
  record.bots = plan_of(state, 15).bots;
  CHECK_THROWS_AS(state.add(record), Error);
}

TEST_CASE("a knockout plays a set for each tie, and places go by the round reached") {
  const RunState state = play_out(run_of(KnockoutSettings(), 6), later_is_better);
  CHECK(state.results().cases_seen == 5 * 14);
  CHECK(state.format().most_cases() == 5 * 14);
  CHECK(places(state) == "1f 2e 3a 3b 5c 5d");
  CHECK_HAS(state.conclusion().sentence, "f wins the knockout, beating e in the final by 900 points to 0.");
}

TEST_CASE("a level tie goes to an extra set, then to turns, then to the better seed") {
  const Run run = run_of(KnockoutSettings(), 2);
  const RunState extra =
      play_out(run, [](int bot, int, const CasePlan& plan) { return plan.number == 15 ? 20 - 2 * bot : 20; });
  CHECK_HAS(extra.conclusion().sentence,
            "b wins the knockout, beating a in the final by 40 points to 0, after an extra set.");

  const RunState turns = play_out(
      run, [](int bot, int, const CasePlan& plan) { return plan.number == bot + 1 ? 10 - 4 * bot : 20; });
  CHECK_HAS(turns.conclusion().sentence,
            "b wins the knockout, beating a in the final by 40 points to 40, on turns");

  const RunState seeds = play_out(run_of(KnockoutSettings{{2}}, 5), all_alike);
  CHECK(seeds.results().cases_seen == 4 * 3 * 14);
  CHECK(places(seeds) == "1a 2b 3c 3d 5e");
  CHECK_HAS(seeds.conclusion().sentence, "as the better seed");
}
