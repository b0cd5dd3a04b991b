// How well the real formats find the best of 100 entrants whose strengths are known. Cases are drawn, not
// played.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <fmt/format.h>

#include "formats/round_robin.hpp"
#include "formats/run_state.hpp"
#include "formats/swiss.hpp"
#include "game/random.hpp"

namespace beamref {
namespace {

constexpr int entrants = 100;
constexpr int top = 10;

// Best first.
std::vector<double> draw_strengths(double deviation, Random& random) {
  std::vector<double> elos(entrants);
  for (double& elo : elos) {
    const double radius = std::sqrt(-2 * std::log(1 - random.fraction()));
    elo = deviation * radius * std::cos(2 * std::numbers::pi * random.fraction());
  }
  std::ranges::sort(elos, std::greater());
  return elos;
}

// Equals draw a fifth of their cases.
CaseRecord draw_case(const CasePlan& plan, const std::vector<double>& elos, Random& random) {
  const double score = expected_score(elos[plan.bots[0]] - elos[plan.bots[1]]);
  const double draws = 0.8 * score * (1 - score);
  CaseRecord record{.number = plan.number, .tier = tier_of(plan.board), .bots = plan.bots};
  if (const double luck = random.fraction(); luck >= draws) record.winner = luck < score + draws / 2 ? 0 : 1;
  for (GameRecord& game : record.games) game.effort[0].valid_moves = game.effort[1].valid_moves = 1;
  return record;
}

struct Finds {
  double top_found = 0;
  double best_found = 0;
  double worst_let_in = 0;

  void add(const std::vector<Placing>& placings) {
    const std::span first = std::span(placings).first(top);
    top_found +=
        static_cast<double>(std::ranges::count_if(first, [](const Placing& one) { return one.bot < top; }));
    best_found += first[0].bot == 0 ? 1 : 0;
    worst_let_in += std::ranges::max(first, {}, &Placing::bot).bot + 1;
  }

  void print(std::string_view method, std::int64_t cases, int trials) const {
    fmt::print("{:38}{:6}{:8}{:10.1f}{:11.0f}%{:14.1f}\n", method, cases, trials, top_found / trials,
               100 * best_found / trials, worst_let_in / trials);
  }
};

int intervals_that_cover(const Tournament& tournament, const std::vector<double>& elos) {
  const double mean = std::accumulate(elos.begin(), elos.end(), 0.0) / entrants;
  int covered = 0;
  for (int bot = 0; bot < entrants; ++bot) {
    const Elo& rating = *tournament.ratings()[bot];
    covered += rating.low <= elos[bot] - mean && elos[bot] - mean <= rating.high ? 1 : 0;
  }
  return covered;
}

// As a Swiss is usually scored.
std::vector<Placing> by_sets_and_buchholz(const Tournament& tournament) {
  const auto sets = [&](int bot, std::span<const int> = {}) {
    const Score& score = tournament.tally().of(bot).sets;
    return 2 * score.wins + score.draws;
  };
  const auto buchholz = [&](int bot, std::span<const int>) {
    std::int64_t sum = 0;
    for (int other = 0; other < entrants; ++other)
      sum += tournament.tally().between(bot, other).sets.cases() * sets(other);
    return sum;
  };
  std::vector<int> bots;
  for (const Placing& placing : tournament.placings()) bots.push_back(placing.bot);
  return rank(bots, std::array<Criterion, 2>{{{"sets", sets}, {"Buchholz", buchholz}}});
}

template <typename Settings>
void study(std::string_view method, int rounds, double deviation, int trials) {
  Run run;
  for (int bot = 0; bot < entrants; ++bot) run.entrants.push_back({std::to_string(bot)});
  Settings settings;
  settings.rounds = rounds;
  set_format(run, settings);
  Finds finds;
  Finds usual_finds;
  double covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Random random(run.settings.seed = trial);
    const std::vector<double> elos = draw_strengths(deviation, random);
    RunState state(run);
    while (!state.is_finished())
      state.add(draw_case(std::get<CasePlan>(state.plan(state.next_number())), elos, random));
    finds.add(as_tournament(state.format()).placings());
    covered += intervals_that_cover(as_tournament(state.format()), elos);
    usual_finds.add(by_sets_and_buchholz(as_tournament(state.format())));
  }
  const std::int64_t cases = RunState(run).cases_in_shard();
  finds.print(method, cases, trials);
  usual_finds.print("  if ranked by sets won and Buchholz", cases, trials);
  fmt::print("  the 95% intervals cover {:.1f}%\n", 100 * covered / trials / entrants);
}

}  // namespace
}  // namespace beamref

int main() {
  using namespace beamref;
  for (const double deviation : {100, 250}) {
    fmt::print("\nStrengths with a standard deviation of {} Elo\n{:38}{:>6}{:>8}{:>10}{:>12}{:>14}\n",
               deviation, "", "cases", "trials", "of top 10", "best wins", "worst let in");
    study<SwissSettings>("Swiss, 9 rounds", usual_swiss_rounds(entrants), deviation, 200);
    study<RoundRobinSettings>("round robin", 1, deviation, 25);
  }
}
