#include <algorithm>
#include <cstdint>

#include <boost/json/parse.hpp>

#include "support/text.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("a match takes its tiers in turn, and each report has the results by role") {
  const Workbench bench;
  const Ran ran =
      bench.ok("beamref match greedy random --tier small,large --cases 14 --max-turns 60 --out run");
  std::vector<std::int64_t> turns;
  int cleared = 0;
  for (const auto& played : bench.cases("run")) {
    REQUIRE(played.at("tier") == (played.at("case").as_int64() % 2 == 1 ? "small" : "large"));
    if (played.at("tier") != "small") continue;
    turns.push_back(played.at("games").at(0).at("turns").as_int64());
    cleared += played.at("games").at(0).at("ending") == "cleared" ? 1 : 0;
  }
  std::ranges::sort(turns);
  const auto bots = bench.ok("beamref report run --json").json().at("bots");
  const auto& small = bots.at(0).at("attacker").at("small");
  CHECK(small.at("median_turns") == turns[3]);
  CHECK(std::abs(small.at("cleared_share").to_number<double>() - cleared / 7.0) < 1e-5);
  CHECK(bots.at(1).at("defender").at("small") == small);
  CHECK_HAS(ran.out, "greedy won-drawn-lost");
  CHECK_HAS(ran.out, "The clearest weakness of random: as attacker it fails to clear 7 of 7");
  for (const std::string format : {"text", "markdown"})
    CHECK_HAS(bench.ok("beamref report run --format " + format).out, std::to_string(cleared) + "/7");
  CHECK_HAS(bench.expect(2, "beamref match greedy random --tier small,larg").err, "Did you mean 'large'?");
}

TEST_CASE("a bot that crashes as defender is told so first, and its opponent is not blamed") {
  const Workbench bench;
  bench.write("shy.py",
              "while True:\n"
              "    _, height = map(int, input().split())\n"
              "    assert input() == 'A'\n"
              "    rows = [input() for _ in range(height)]\n"
              "    print('0 u', flush=True)\n");
  const Ran ran = bench.ok("beamref match shy.py greedy --cases 6 --max-turns 10");
  CHECK_HAS(ran.out, "it faults in 6 of 12 games, 0 as attacker and 6 as defender");
  CHECK_HAS(ran.out, "cut short");
  CHECK_LACKS(ran.out, "fault at 1");
}

TEST_CASE("too few games name no weakness") {
  CHECK_LACKS(Workbench().ok("beamref match greedy random --cases 2").out, "weakness");
}

TEST_CASE("with several opponents the results by role are also by opponent") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref tournament greedy random actor --no-sandbox --max-turns 30 --out run");
  CHECK_HAS(ran.out, "by opponent");
  const auto bots = bench.ok("beamref report run --json").json().at("bots");
  CHECK(bots.at(0).at("attacker_against").at("actor") == bots.at(2).at("defender_against").at("greedy"));
  CHECK(bots.at(0).at("attacker_against").at("actor").at("small").at("games") == 10);
  CHECK(bots.at(0).at("attacker").at("small").at("games") == 20);
}

TEST_CASE("the training rows have each move that a bot made, with the state that it read") {
  const Workbench bench;
  bench.ok("beamref match 'a\"b=greedy' 'actor say:no@2' --lenient --max-turns 12 --out run");
  const auto played = bench.cases("run")[0];
  const std::string text = bench.ok("beamref report run --format moves").out;
  std::string input;
  std::int64_t rows = 0;
  for (const std::string_view line : lines_of(text)) {
    const auto row = boost::json::parse(line);
    const auto& game = played.at("games").at(row.at("game").as_int64() - 1);
    const std::int64_t turn = row.at("turn").as_int64();
    CHECK(text_of(game.at("moves")).substr(3 * (turn - 1), 2).insert(1, " ") == text_of(row.at("move")));
    CHECK(row.at("turns_left") == game.at("turns").as_int64() - turn + 1);
    CHECK((row.at("result") == "win") == (played.at("winner") == row.at("bot")));
    if (row.at("game") == 1 && row.at("role") == "attacker") input += text_of(row.at("state"));
    ++rows;
  }
  const std::int64_t substitutes = 2;
  CHECK(rows == played.at("games").at(0).at("turns").as_int64() +
                    played.at("games").at(1).at("turns").as_int64() - substitutes);
  CHECK(input == bench.ok("beamref replay run 1 --input --game 1 --as attacker").out);
}
