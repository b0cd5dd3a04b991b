#include "stats/tuner.hpp"

#include "methods.hpp"
#include "problem.hpp"
#include "stats/curve_summary.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

using Strength = std::function<double(const Point&)>;  // in Elo
using Faulty = std::function<bool(const Point&)>;

double square(double value) { return value * value; }

double score_of(double lead, Random& random) {
  return random.fraction() < 1 / (1 + std::exp(-lead / elo_per_logit)) ? 1 : 0;
}

// Returns how many outings faulted.
int self_play(Tuner& tuner, int cases, const Strength& strength, const Faulty& faults,
              std::uint64_t seed = 1) {
  Random random(seed);
  int faulted = 0;
  for (int index = 0; index < cases; ++index) {
    const auto [one, other] = tuner.propose(index, random.next());
    tuner.add({one, other, {}, score_of(strength(one) - strength(other), random)},
              {faults(one), faults(other)});
    faulted += faults(one) + faults(other);
  }
  return faulted;
}

bool never(const Point& /*point*/) { return false; }

}  // namespace

TEST_CASE("the tuner ends nearer to the best than SPSA at its best setting, which also reads margins") {
  double tuner_short = 0;
  double spsa_short = 0;
  for (int seed = 0; seed < 32; ++seed) {
    const Problem problem(
        {6, static_cast<ProblemKind>(seed % 4), seed % 8 < 4 ? 0.2 : 0.8, seed < 16 ? 1.0 : 6.0}, seed);
    tuner_short += problem.elo_short(start_search(problem, std::nullopt, seed)(400)) / 32;
    spsa_short += problem.elo_short(start_search(problem, best_synthetic_margin_spsa, seed)(400)) / 32;
  }
  CHECK(tuner_short < 0.85 * spsa_short);
  CHECK(tuner_short < 20);
}

TEST_CASE("the tuner tells a peak, a bound, a whole number and a parameter with no effect") {
  const Strength strength = [](const Point& at) {
    return -900 * square(at[0] - 0.3) + 250 * at[1] - 900 * square(at[2] - 5.0 / 7);
  };
  Tuner tuner({{0.6}, {0.5}, {1.0 / 7, 7}, {0.2}}, 0);
  self_play(tuner, 6000, strength, never);
  const TuningModel model = tuner.conclude();
  CHECK(std::abs(model.best[0] - 0.3) < 0.07);
  CHECK(model.best[1] == 1);
  CHECK(model.best[2] == 5.0 / 7);
  for (const int i : {0, 1, 2})
    CHECK(summarise(model.curves[i], model.best[i]).importance == Importance::matters);
  CHECK(summarise(model.curves[3], model.best[3]).importance == Importance::hardly_matters);
}

TEST_CASE("plausible ranges hold the peak, and a parameter with no effect is seldom said to matter") {
  constexpr int runs = 40;
  int held = 0;
  int false_alarms = 0;
  for (int seed = 0; seed < runs; ++seed) {
    const double peak = 0.1 + 0.8 * seed / runs;
    Tuner tuner({{0.5}, {0.5}, {0.5}}, 0);
    self_play(
        tuner, 400, [&](const Point& at) { return -500 * square(at[0] - peak) - 900 * square(at[1] - 0.8); },
        never, seed);
    const TuningModel model = tuner.conclude();
    held += summarise(model.curves[0], model.best[0]).plausible.holds(peak);
    false_alarms += summarise(model.curves[2], model.best[2]).importance == Importance::matters;
  }
  CHECK(held >= 33);
  CHECK(false_alarms <= 2);
}

TEST_CASE("in a long run, results overrule margins that peak elsewhere") {
  const auto lead = [](const Point& one, const Point& other, double peak) {
    return 900 * (square(other[0] - peak) - square(one[0] - peak));
  };
  Tuner tuner({{0.5}}, 0);
  Random random(1);
  const auto best_after = [&](std::size_t cases) {
    while (tuner.trials() < cases) {
      const auto [one, other] = tuner.propose(tuner.trials(), random.next());
      tuner.add({one,
                 other,
                 {},
                 score_of(lead(one, other, 0.7), random),
                 std::tanh(lead(one, other, 0.3) / elo_per_logit / 2)});
    }
    return tuner.conclude().best[0];
  };
  CHECK(best_after(200) < 0.45);
  CHECK(best_after(20'000) > 0.62);
}

TEST_CASE("the tuner finds where a bot faults, and settles beside it") {
  const Strength strength = [](const Point& at) {
    return 400 * at[0] + 400 * at[1] - 2000 * square(at[2] - 0.52);
  };
  const Faulty faults = [](const Point& at) { return at[0] > 0.62 || at[1] > 0.75 || at[2] == 0.5; };
  Tuner tuner({{0.3}, {0.2, 10}, {0.2, 10}}, 0);
  const int faulted = self_play(tuner, 1500, strength, faults);
  const Point best = tuner.conclude().best;
  CHECK(!faults(best));
  CHECK(best[0] > 0.55);
  CHECK(std::abs(best[1] - 0.7) < 1e-9);
  CHECK(std::abs(best[2] - 0.5) < 0.11);
  CHECK(faulted < 300);
  CHECK(tuner.fault_zones().size() >= 2);
}

TEST_CASE("faults that strike at random are blamed on no value") {
  for (int seed = 0; seed < 10; ++seed) {
    Random luck(seed);
    Tuner tuner({{0.5}, {0.5, 8}}, 0);
    self_play(
        tuner, 300, [](const Point&) { return 0; }, [&](const Point&) { return luck.below(5) == 0; }, seed);
    CHECK(tuner.fault_zones().empty());
  }
}

TEST_CASE("the tuner learns against fixed opponents of unknown strength") {
  Tuner tuner({{0.8}, {0.2}}, 2);
  Random random(1);
  for (int index = 0; index < 2000; index += 2) {
    const int opponent = index / 2 % 2;
    for (const Point& at : tuner.propose(index, random.next())) {
      const double lead = -700 * (square(at[0] - 0.4) + square(at[1] - 0.6)) + (opponent == 0 ? 200 : -150);
      tuner.add({at, {}, opponent, score_of(lead, random)});
    }
  }
  const Point best = tuner.conclude().best;
  CHECK(std::hypot(best[0] - 0.4, best[1] - 0.6) < 0.13);
}
