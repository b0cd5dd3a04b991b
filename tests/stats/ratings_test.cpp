#include "stats/ratings.hpp"

#include "game/random.hpp"
#include "game/tier.hpp"
#include "support/catch.hpp"

using namespace beamref;

namespace {

using Maps = std::vector<RatedMap>;

// On each map every bot has one form, against all opponents alike. Bots 0 and 1 are versions that seldom
// differ.
Maps play_rounds(std::uint16_t bots, int rounds, Random& random) {
  Maps maps;
  for (int slot = 0; slot < rounds * cases_in_set; ++slot) {
    std::vector<int> form(bots);
    for (int bot = 0; bot < bots; ++bot) form[bot] = random.below(12) + bot;
    if (random.below(5) > 0) form[1] = form[0];
    RatedMap& map = maps.emplace_back(RatedMap{rules_of(tier_in_set(slot % cases_in_set)).points / 40.0});
    for (std::uint16_t second = 1; second < bots; ++second) {
      for (std::uint16_t first = 0; first < second; ++first) {
        const int half_wins = 1 + (form[first] > form[second] ? 1 : 0) - (form[first] < form[second] ? 1 : 0);
        map.cases.push_back({first, second, static_cast<std::uint8_t>(half_wins)});
      }
    }
  }
  return maps;
}

}  // namespace

TEST_CASE("the ratings' intervals cover the truth about 95% of the time, though pairings share their luck") {
  const auto [bots, rounds] = GENERATE(table<int, int>({{4, 1}, {8, 1}, {8, 4}}));
  const std::optional<int> anchor = GENERATE(std::optional<int>(), 2);
  Random random(11);
  const std::vector<bool> all(bots, true);
  const auto truth = rate(play_rounds(bots, 500, random), all, {anchor});
  double covered = 0;
  double intervals = 0;
  while (intervals < 2000) {
    const auto ratings = rate(play_rounds(bots, rounds, random), all, {anchor});
    for (int bot = 0; bot < bots; ++bot) {
      if (bot == anchor) continue;
      ++intervals;
      covered += ratings[bot]->low <= truth[bot]->value && truth[bot]->value <= ratings[bot]->high ? 1 : 0;
    }
  }
  INFO(bots << " bots, " << rounds << " rounds");
  CHECK(covered / intervals >= 0.92);
  // One round of a small field says little of the spread, and its intervals err on the wide side.
  CHECK(covered / intervals <= (bots == 4 ? 0.99 : 0.98));
}

TEST_CASE("a case counts in the ratings by its points") {
  Maps maps(400, {1, {{0, 1, 2}}});
  maps.resize(500, {5, {{0, 1, 0}}});
  const auto ratings = rate(maps, {true, true});
  CHECK(std::abs(ratings[1]->value - ratings[0]->value - 400 * std::log10(500.0 / 400)) < 0.1);
  CHECK(std::abs(ratings[0]->value + ratings[1]->value) < 1e-9);
}

TEST_CASE("an anchor shifts the scale, and a bot that does not count changes nothing") {
  Random random(5);
  Maps maps = play_rounds(4, 1, random);
  const auto plain = rate(maps, {true, true, true, true});
  for (RatedMap& map : maps) map.cases.push_back({2, 4, 2});
  const std::vector<bool> counts{true, true, true, true, false};
  const auto with_dead = rate(maps, counts);
  const auto anchored = rate(maps, counts, {3});
  CHECK_FALSE(with_dead[4]);
  CHECK(anchored[3]->high == 0);
  for (int bot = 0; bot < 4; ++bot) {
    CHECK(with_dead[bot]->low == plain[bot]->low);
    CHECK(std::abs(anchored[bot]->value - (plain[bot]->value - plain[3]->value)) < 1e-6);
  }
}

TEST_CASE("any results give finite ratings, and intervals that are not empty") {
  const std::uint8_t half_wins = GENERATE(0, 1, 2);
  const int map_count = GENERATE(1, 14, 5000);
  const auto ratings = rate(Maps(map_count, {5, {{0, 1, half_wins}, {2, 3, 1}}}), std::vector<bool>(5, true));
  CHECK_FALSE(ratings[4]);
  for (int bot = 0; bot < 4; ++bot) {
    CHECK(std::isfinite(ratings[bot]->high - ratings[bot]->low));
    CHECK(ratings[bot]->low < ratings[bot]->value);
  }
}

TEST_CASE("playing the same maps again with the same results does not narrow the intervals") {
  Random random(5);
  Maps maps = play_rounds(4, 1, random);
  const Elo once = *rate(maps, std::vector<bool>(4, true))[0];
  for (RatedMap& map : maps) {
    const std::vector<RatedCase> first = map.cases;
    for (int round = 1; round < 20; ++round) map.cases.insert(map.cases.end(), first.begin(), first.end());
  }
  const Elo often = *rate(maps, std::vector<bool>(4, true))[0];
  CHECK(often.high - often.low > 0.95 * (once.high - once.low));
}
