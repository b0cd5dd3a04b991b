#include "game/random.hpp"
#include "stats/sequential_test.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

// One case with this mean score and this chance of a draw.
Score draw_case(double mean, double draws, Random& random) {
  const double luck = random.fraction();
  if (luck < draws) return {0, 1, 0};
  return luck < mean + draws / 2 ? Score{0, 0, 1} : Score{1, 0, 0};
}

bool is_finite(const Elo& elo) {
  return std::isfinite(elo.low) && std::isfinite(elo.high) && elo.low <= elo.value && elo.value <= elo.high;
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
  CHECK(std::abs(SequentialTest(low, high).llr(score) - llr) < 0.006);
}

TEST_CASE("both error rates of the sequential test are under 7%") {
  const double draws = GENERATE(0.2, 0.9);
  const double true_elo = GENERATE(-20.0, 0.0);
  const SequentialTest test(-20, 0);
  const double mean = expected_score(true_elo);
  Random random(7);
  constexpr int trials = 3000;
  int errors = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Score score;
    double llr = 0;
    while (std::abs(llr) < llr_bound) llr = test.llr(score += draw_case(mean, draws, random));
    errors += (llr > 0) == (true_elo < 0) ? 1 : 0;
  }
  INFO(draws << " draws at " << true_elo << " Elo: " << 100.0 * errors / trials << "% errors");
  CHECK(errors < 0.07 * trials);
  CHECK(errors > 0.03 * trials);
}

TEST_CASE("no count gives a figure that is not finite") {
  for (const std::int64_t losses : {0, 1, 1'000'000'000}) {
    for (const std::int64_t draws : {0, 1, 1'000'000'000}) {
      for (const std::int64_t wins : {0, 100, 1'000'000'000}) {
        const Score score{losses, draws, wins};
        CHECK(std::isfinite(SequentialTest(-20, 0).llr(score)));
        CHECK(std::isfinite(SequentialTest(-1000, 1000).llr(score)));
        CHECK(is_finite(elo_difference(score)));
      }
    }
  }
}

TEST_CASE("the Elo difference follows the logistic curve") {
  const Elo elo = elo_difference({61, 31, 120});
  CHECK(std::abs(elo.value - 99.3) < 0.1);
  CHECK(std::abs(elo.low - 55.9) < 0.2);
  CHECK(std::abs(elo.high - 145.9) < 0.2);
}
