// Runs regress's own schedule and stopping rule on resampled or synthetic cases, for verdict.py.
//
//   cost|one-program LOW HIGH < CASES   prints the Elo, 1.0.0's seconds, today's seconds, and the coverage
//   errors LOW HIGH [DRAWS LEAN]        prints the error rates at LOW and HIGH, and the coverage at each
#include <bit>
#include <cmath>
#include <iostream>
#include <string>

#include "formats/regress_schedule.hpp"
#include "game/random.hpp"
#include "stats/sequential_test.hpp"

namespace beamref {
namespace {

// The cases of one tier and outcome.
struct Kind {
  double chance = 0;
  std::vector<std::array<double, 2>> micros;  // played out, and in step
};

// By tier, and then by NEW's half points.
using Population = std::array<std::array<Kind, 3>, 3>;

void normalise(Population& population) {
  for (auto& tier : population) {
    const double total = tier[0].chance + tier[1].chance + tier[2].chance;
    for (Kind& kind : tier) kind.chance /= total;
  }
}

Population read_cases() {
  Population population;
  int tier = 0;
  int halves = 0;
  for (std::array<double, 2> micros{}; std::cin >> tier >> halves >> micros[0] >> micros[1];) {
    population.at(tier).at(halves).micros.push_back(micros);
    ++population[tier][halves].chance;
  }
  normalise(population);
  return population;
}

// The large boards score `lean` more than the mean, and the others less.
Population synthetic(double elo, double draws, double lean) {
  Population population;
  for (int tier = 0; tier < 3; ++tier) {
    const double wins = expected_score(elo) + (tier == 2 ? lean : -lean * 2 / 7) - draws / 2;
    population[tier] = {Kind{1 - draws - wins}, Kind{draws}, Kind{wins}};
  }
  return population;
}

double elo_of(const Population& population) {
  const std::vector<double> weights = RegressSchedule::by_cost().weights();
  double score = 0;
  for (int tier = 0; tier < 3; ++tier)
    score += weights[tier] * (population[tier][1].chance / 2 + population[tier][2].chance);
  return 400 * std::log10(score / (1 - score));
}

// Makes wins likelier and losses less so, or the reverse, until the Elo is as given.
Population reweighted(Population population, double elo) {
  while (std::abs(elo_of(population) - elo) > 1e-4) {
    const double factor = std::exp((elo - elo_of(population)) / 400);
    for (auto& tier : population) {
      tier[0].chance /= factor;
      tier[2].chance *= factor;
    }
    normalise(population);
  }
  return population;
}

struct Means {
  double seconds = 0;
  double passes = 0;
  double covered = 0;
};

struct Trials {
  double low = 0;
  double high = 0;
  int runs = 0;
  StoppingRule rule = StoppingRule::curved_bound;
  std::int64_t most_cases = INT64_MAX;
};

Means simulate(const Population& population, const Trials& trials) {
  constexpr int runs_for_coverage = 1000;
  const bool is_curved = trials.rule == StoppingRule::curved_bound;
  const RegressSchedule schedule = is_curved ? RegressSchedule::by_cost() : RegressSchedule::by_points();
  std::vector<RegressSchedule::Entry> entries;
  const double truth = elo_of(population);
  Means means;
  for (int run = 0; run < trials.runs; ++run) {
    const std::uint64_t seed = derive_seed(std::bit_cast<std::uint64_t>(population[0][2].chance), run);
    // Each tier has its own luck, so that both rules meet the same cases.
    std::array luck{Random(derive_seed(seed, 0)), Random(derive_seed(seed, 1)), Random(derive_seed(seed, 2))};
    SequentialTest test({trials.low, trials.high, schedule.weights(), trials.rule});
    while (test.decision() == Decision::none && test.samples() < trials.most_cases) {
      if (test.samples() == std::ssize(entries)) entries.push_back(schedule.at(test.samples()));
      const RegressSchedule::Entry& entry = entries[test.samples()];
      const auto& kinds = population[static_cast<int>(entry.tier)];
      Random& random = luck[static_cast<int>(entry.tier)];
      const double drawn = random.fraction();
      const int halves = drawn < kinds[0].chance ? 0 : drawn < 1 - kinds[2].chance ? 1 : 2;
      if (const auto& costs = kinds[halves].micros; !costs.empty())
        means.seconds +=
            costs[random.below(static_cast<int>(costs.size()))][entry.is_played_out ? 0 : 1] / 1e6;
      test.add(schedule.stratum_of(entry.tier), 2 * halves);
    }
    means.passes += test.decision() == Decision::pass ? 1 : 0;
    if (!is_curved || run >= runs_for_coverage) continue;
    const Elo elo = test.elo();
    means.covered += elo.low <= truth && truth <= elo.high ? 1 : 0;
  }
  return {means.seconds / trials.runs, means.passes / trials.runs, means.covered / runs_for_coverage};
}

void print_cost(double low, double high, bool is_one_program) {
  constexpr int runs = 3000;
  const Population population = read_cases();
  const Means before = simulate(population, {low, high, runs, StoppingRule::constant_bound});
  Trials trials{low, high, runs};
  if (is_one_program) trials.most_cases = samples_for_one_program;
  const Means now = simulate(population, trials);
  std::cout << elo_of(population) << ' ' << before.seconds << ' ' << now.seconds << ' ' << now.covered
            << '\n';
}

void print_errors(double low, double high, const Population& at_low, const Population& at_high) {
  constexpr int runs = 10'000;
  const Means lower = simulate(at_low, {low, high, runs});
  const Means higher = simulate(at_high, {low, high, runs});
  std::cout << lower.passes << ' ' << 1 - higher.passes << ' ' << lower.covered << ' ' << higher.covered
            << '\n';
}

}  // namespace
}  // namespace beamref

int main(int argc, char** argv) {
  using namespace beamref;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const double low = std::stod(words.at(1));
  const double high = std::stod(words.at(2));
  if (words[0] != "errors") {
    print_cost(low, high, words[0] == "one-program");
  } else if (words.size() == 3) {
    const Population population = read_cases();
    print_errors(low, high, reweighted(population, low), reweighted(population, high));
  } else {
    const double draws = std::stod(words.at(3));
    const double lean = std::stod(words.at(4));
    print_errors(low, high, synthetic(low, draws, lean), synthetic(high, draws, lean));
  }
}
