#include "stats/elo_interval.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

bool is_finite(const Elo& elo) {
  return std::isfinite(elo.low) && std::isfinite(elo.high) && elo.low <= elo.value && elo.value <= elo.high;
}

}  // namespace

TEST_CASE("no count gives a figure that is not finite") {
  for (const std::int64_t losses : {0, 1, 1'000'000'000}) {
    for (const std::int64_t draws : {0, 1, 1'000'000'000}) {
      for (const std::int64_t wins : {0, 100, 1'000'000'000}) {
        const Score score{losses, draws, wins};
        CHECK(is_finite(elo_difference(score)));
      }
    }
  }
}

TEST_CASE("the Elo difference follows the logistic curve") {
  const Elo elo = elo_difference({61, 31, 120});
  CHECK(std::abs(elo.value - 99.3) < 0.1);
  CHECK(std::abs(elo.low - 55.0) < 0.2);
  CHECK(std::abs(elo.high - 144.5) < 0.2);
}
