#include <numeric>
#include <set>

#include "formats/tournament/bracket_drawing.hpp"
#include "formats/tournament/ranking.hpp"
#include "formats/tournament/swiss_pairing.hpp"
#include "game/random.hpp"
#include "support/catch.hpp"
#include "support/text.hpp"

using namespace beamref;

namespace {

std::vector<int> in_order(int bots) {
  std::vector<int> order(bots);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

// Each round has every bot once, and no pairing or bye comes twice.
bool is_fair_swiss(int bots, int rounds, int swaps, Random& random) {
  SwissPairing pairing(bots, rounds);
  std::vector<int> standings = in_order(bots);
  std::set<std::pair<int, int>> met;
  for (int round = 0; round < rounds; ++round) {
    for (int swap = 0; swap < swaps; ++swap)
      std::swap(standings[random.below(bots)], standings[random.below(bots)]);
    auto [pairs, bye] = pairing.next_round(standings);
    if (bye) pairs.push_back({*bye, bots});
    std::set<int> seated;
    for (const auto& [first, second] : pairs) {
      seated.insert({first, second});
      if (!met.insert(std::minmax(first, second)).second) return false;
    }
    if (std::ssize(pairs) != (bots + 1) / 2 || seated.size() != 2 * pairs.size()) return false;
  }
  return true;
}

}  // namespace

TEST_CASE("a Swiss never repeats a pairing or a bye, for any number of rounds") {
  Random random(3);
  for (int bots = 2; bots <= 24; ++bots) {
    for (int rounds = 1; rounds <= SwissPairing::most_rounds(bots); ++rounds) {
      for (const int swaps : {0, 1, 30}) {
        INFO(bots << " bots, " << rounds << " rounds, " << swaps << " swaps");
        REQUIRE(is_fair_swiss(bots, rounds, swaps, random));
      }
    }
  }
  CHECK(is_fair_swiss(101, 51, 2, random));
}

TEST_CASE("a Swiss pairs neighbours, and gives the bye to the lowest bot that has had none") {
  SwissPairing pairing(7, 3);
  const SwissRound first = pairing.next_round({6, 5, 4, 3, 2, 1, 0});
  CHECK(first.pairs == std::vector<std::array<int, 2>>{{6, 5}, {4, 3}, {2, 1}});
  CHECK(first.bye == 0);
  const SwissRound second = pairing.next_round({6, 5, 4, 3, 2, 1, 0});
  CHECK(second.pairs == std::vector<std::array<int, 2>>{{6, 4}, {5, 3}, {2, 0}});
  CHECK(second.bye == 1);
}

TEST_CASE("each tie-break sees only the bots that are still level") {
  const std::array<std::int64_t, 6> points{5, 9, 5, 5, 1, 5};
  const std::array<Criterion, 3> criteria{{
      {"points", [&](int bot, std::span<const int>) { return points[bot]; }},
      {"last of four",
       [](int bot, std::span<const int> level) { return level.size() == 4 && bot == level.back(); }},
      {"first of three",
       [](int bot, std::span<const int> level) { return level.size() == 3 && bot == level[0]; }},
  }};
  std::vector<std::string> lines;
  for (const auto& [bot, place, tie_break] : rank(in_order(6), criteria))
    lines.push_back(std::to_string(place) + ":" + std::to_string(bot) + " " + std::string(tie_break));
  CHECK(joined(lines, ",") ==
        "1:1 ,2:5 last of four,3:0 first of three,4:2 first of three,4:3 first of three,6:4 ");
}

TEST_CASE("in a bracket the best seeds get the byes, and meet as late as can be") {
  for (int bots = 2; bots <= 70; ++bots) {
    Bracket bracket(bots);
    int played = 0;
    for (int round = 0; round < std::ssize(bracket.rounds()); ++round) {
      const int ties = static_cast<int>(bracket.rounds()[round].size());
      for (int index = 0; index < ties; ++index) {
        const Tie tie = bracket.rounds()[round][index];
        REQUIRE(*tie.bots[0] + tie.bots[1].value_or(2 * ties - 1 - *tie.bots[0]) == 2 * ties - 1);
        if (tie.winner) REQUIRE(*tie.winner < 2 * ties - bots);
        if (tie.winner) continue;
        bracket.decide(round, index, *std::min(tie.bots[0], tie.bots[1]), TieRule::points);
        ++played;
      }
    }
    CHECK(played == bots - 1);
    CHECK(bracket.champion() == 0);
  }
}

TEST_CASE("a bracket is drawn in line, also with wide names") {
  Bracket bracket(3);
  bracket.decide(0, 1, 2, TieRule::points);
  const std::array<std::string, 3> names{"ann", "駒場の祭", "cy"};
  const auto entry_of = [&](const Tie& tie, int bot) {
    return BracketEntry{names[bot], tie.winner == 2 ? std::to_string(bot * 60) : ""};
  };
  CHECK("\n" + joined(draw_bracket(bracket, entry_of), "\n") == R"(
Semi-finals      Final
ann          ─┐
              ├─ ann   ─┐
(bye)        ─┘         │
                        ├─ ?
駒場の祭  60 ─┐         │
              ├─ cy    ─┘
cy       120 ─┘)");
}
