#include "formats/regress_schedule.hpp"
#include "game/random.hpp"
#include "stats/mean_ratio.hpp"
#include "stats/sequential_test.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

// With this mean score and this chance of a draw.
int draw_grade(double mean, double draws, Random& random) {
  const double luck = random.fraction();
  if (luck < draws) return even_grade;
  return luck < mean + draws / 2 ? best_grade : worst_grade;
}

// Plays the usual schedule until the test decides.
template <typename Grade>
SequentialTest decided(double low, double high, Grade grade_of) {
  static const RegressSchedule schedule = RegressSchedule::by_cost();
  static std::vector<int> strata;
  SequentialTest test({low, high, schedule.weights()});
  while (test.decision() == Decision::none) {
    if (test.samples() == std::ssize(strata))
      strata.push_back(schedule.stratum_of(schedule.at(test.samples()).tier));
    const int stratum = strata[test.samples()];
    test.add(stratum, grade_of(stratum));
  }
  return test;
}

}  // namespace

TEST_CASE("the log-likelihood ratio has its reference values") {
  const auto [score, low, high, llr] = GENERATE(table<Score, double, double, double>({
      {{0, 50, 0}, -20, 0, 2.96},
      {{0, 0, 60}, -20, 0, 3.55},
      {{60, 0, 0}, -20, 0, -3.35},
      {{400, 200, 400}, -20, 0, 2.07},
      {{450, 150, 400}, -20, 0, -1.44},
      {{3, 180, 5}, -20, 0, 6.72},
      {{30, 20, 70}, 0, 20, 2.53},
      {{5100, 2000, 5300}, 0, 5, 1.90},
  }));
  SequentialTest test({.elo_low = low, .elo_high = high, .rule = StoppingRule::constant_bound});
  const Stratum all = stratum_of(score);
  for (int grade = 0; grade < grades; ++grade) {
    for (int sample = 0; sample < all.counts[grade]; ++sample) test.add(0, grade);
  }
  CHECK(std::abs(test.last_look().llr - llr) < 0.006);
}

TEST_CASE("the weighted likelihood is the best that a search of all splits finds") {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    std::array<Stratum, 2> strata{Stratum{0.7}, Stratum{0.3}};
    for (Stratum& stratum : strata) {
      for (std::int64_t& count : stratum.counts) count = random.below(2) * random.below(12);
      ++stratum.counts[random.below(grades)];
    }
    const double mean = 0.35 + 0.3 * random.fraction();
    double least = HUGE_VAL;
    for (int step = 1; step < 2000; ++step) {
      const std::array means{(mean - 0.3 * step / 2000) / 0.7, step / 2000.0};
      double squares = 0;
      for (const int part : {0, 1})
        squares +=
            std::pow(standard_errors_above(std::array{Stratum{1, strata[part].counts}}, means[part]), 2);
      least = std::min(least, squares);
    }
    CHECK(std::abs(std::pow(standard_errors_above(strata, mean), 2) - least) < 0.02);
  }
}

TEST_CASE("both error rates of the sequential test are about 5%") {
  const double draws = GENERATE(0.2, 0.8);
  const double true_elo = GENERATE(-20.0, 0.0);
  // The large boards, which are played least, go quite unlike the rest.
  const std::array lean{0.02, 0.02, -0.07};
  Random random(7);
  constexpr int trials = 2500;
  int errors = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const SequentialTest test = decided(-20, 0, [&](int stratum) {
      return draw_grade(expected_score(true_elo) + lean[stratum], draws, random);
    });
    errors += (test.decision() == Decision::pass) == (true_elo < 0) ? 1 : 0;
  }
  INFO(draws << " draws at " << true_elo << " Elo: " << 100.0 * errors / trials << "% errors");
  CHECK(errors < 0.06 * trials);
  CHECK(errors > 0.03 * trials);
}

TEST_CASE("the interval after a stop covers the truth about 95% of the time") {
  const double true_elo = GENERATE(-20.0, 60.0);
  Random random(5);
  constexpr int trials = 400;
  int covered = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const Elo elo =
        decided(-20, 0, [&](int) { return draw_grade(expected_score(true_elo), 0.3, random); }).elo();
    covered += elo.low <= true_elo && true_elo <= elo.high ? 1 : 0;
  }
  INFO(true_elo << " Elo: " << 100.0 * covered / trials << "% covered");
  CHECK(covered > 0.925 * trials);
  CHECK(covered < 0.98 * trials);
}

TEST_CASE("an overwhelming lead stops the test early") {
  SequentialTest test({.elo_low = 0, .elo_high = 20});
  // 37 wins, 27 draws and 10 losses, evenly mixed.
  for (int place = 0; place < 74 && test.decision() == Decision::none; ++place) {
    const int rank = place * 45 % 74;
    test.add(0, rank < 37 ? best_grade : rank < 64 ? even_grade : worst_grade);
  }
  CHECK(test.decision() == Decision::pass);
  CHECK(decided(-20, 0, [](int) { return best_grade; }).samples() < 12);
}

TEST_CASE("nothing but draws decides after 50 cases, and also midway between the bounds") {
  const auto draw = [](int) { return even_grade; };
  CHECK(decided(-20, 0, draw).samples() == 50);
  CHECK(decided(-20, 0, draw).decision() == Decision::pass);
  CHECK(decided(0, 20, draw).decision() == Decision::fail);
  CHECK(decided(-10, 10, draw).decision() == Decision::pass);
}

TEST_CASE("the sequential test's figures are finite for any bounds and any lead") {
  const double width = GENERATE(0.5, 20.0, 1000.0);
  const int grade = GENERATE(worst_grade, even_grade, best_grade);
  const SequentialTest test = decided(-width, width, [&](int) { return grade; });
  const Elo elo = test.elo();
  CHECK(std::isfinite(test.last_look().llr + elo.low + elo.high));
  CHECK((elo.low <= elo.value && elo.value <= elo.high));
  CHECK((test.decision() == Decision::fail) == (grade == worst_grade));
}

TEST_CASE("a mean ratio is geometric, with Student's interval") {
  MeanRatio mean;
  mean.add(2, 1);
  mean.add(5, 0);
  CHECK(!mean.ratio());
  mean.add(8, 2);
  mean.add(8, 1);
  const Ratio ratio = mean.ratio().value_or(Ratio());
  CHECK(std::abs(ratio.value - 4) < 1e-9);
  CHECK(std::abs(ratio.high - 4 * std::pow(2, 4.3027 / std::sqrt(3))) < 0.01);
}
