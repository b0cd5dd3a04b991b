#include <cstdint>

#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("suite plays the shipped maps and says who won") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref suite greedy random --out run");
  CHECK_HAS(ran.out, "greedy beats random by");
  CHECK_HAS(ran.out, "slowest move");
  CHECK_LACKS(ran.all(), "\033");
  std::string maps;
  std::int64_t points = 0;
  for (const auto& played : bench.cases("run")) {
    maps += text_of(played.at("map"));
    const std::int64_t lead =
        played.at("games").at(1).at("turns").as_int64() - played.at("games").at(0).at("turns").as_int64();
    CHECK(played.at("winner") == (lead == 0 ? boost::json::value() : lead > 0 ? "greedy" : "random"));
    if (lead > 0) points += played.at("points").as_int64();
  }
  CHECK(maps == bench.ok("cat $SOURCE/maps/*.txt").out);
  CHECK(bench.ok("beamref report run --json").json().at("bots").at(0).at("points") == points);
  CHECK(bench.ok("beamref report run").out == ran.out);
}

TEST_CASE("greedy takes 800 of 900 points from random, over 20 sets") {
  const Ran ran = Workbench().ok("beamref tournament greedy random --rounds 20 --no-sandbox --reuse --json");
  CHECK(ran.json().at("bots").at(0).at("points").as_int64() >= 20 * 800);
}

TEST_CASE("suite A B mirrors suite B A") {
  const Workbench bench;
  bench.ok(
      "beamref suite greedy random --seed 5 --out one && beamref suite random greedy --seed 5 --out other");
  const auto one = bench.cases("one");
  const auto other = bench.cases("other");
  REQUIRE(one.size() == 14);
  for (std::size_t index = 0; index < one.size(); ++index) {
    CHECK(one[index].at("winner") == other[index].at("winner"));
    for (const int game : {0, 1})
      CHECK(one[index].at("games").at(game) == other[index].at("games").at(1 - game));
  }
}

TEST_CASE("the seed decides the games, and the number of jobs does not") {
  const std::string option = GENERATE("", "--reuse");
  const Workbench bench;
  for (const char* run : {"--jobs 1 --seed 3 --out a", "--jobs 5 --seed 3 --out b", "--seed 4 --out c"}) {
    bench.ok(fmt::format("beamref match random greedy --cases 12 {} {}", run, option));
  }
  CHECK(bench.cases("a") == bench.cases("b"));
  CHECK(bench.cases("a")[0].at("map") != bench.cases("c")[0].at("map"));
  CHECK(bench.cases("a")[0].at("map") != bench.cases("a")[1].at("map"));
}

TEST_CASE("a bot's seed goes with its role, and overrides the user's own variable") {
  const Workbench bench;
  bench.ok("BEAMREF_SEED=5 beamref match 'actor log-seed' 'actor log-seed' --max-turns 2 --out run");
  const auto played = bench.cases("run")[0];
  CHECK(played.at("seeds").at(0) != played.at("seeds").at(1));
  for (const auto& game : played.at("games").as_array()) {
    for (const int role : {0, 1})
      CHECK(played.at("seeds").at(role) == std::stoll(text_of(game.at("notes").at(1 - role).at("stderr"))));
  }
}

TEST_CASE("a bot's own command may fix its seed") {
  const Workbench bench;
  bench.ok("beamref match 'env BEAMREF_SEED=7 actor log-seed' actor --max-turns 2 --out run");
  CHECK(bench.cases("run")[0].at("games").at(0).at("notes").at(0).at("stderr") == "7\n");
}

TEST_CASE("identical games on one map are pointed out") {
  const Workbench bench;
  CHECK_HAS(bench.ok("beamref match actor actor --cases 3 --map $SOURCE/maps/01-small.txt").out,
            "were identical");
  CHECK_LACKS(bench.ok("beamref match random actor --cases 3 --map $SOURCE/maps/01-small.txt").out,
              "were identical");
}

TEST_CASE("a run is never overwritten") {
  const Workbench bench;
  bench.ok("beamref match greedy random --out run");
  const std::string log = bench.read("run/run.jsonl");
  CHECK_HAS(bench.expect(2, "beamref match random random --out run").err, "already holds a run");
  CHECK(bench.read("run/run.jsonl") == log);
  CHECK(bench
            .ok("for n in 1 2 3; do beamref match greedy random >/dev/null & done; wait; ls beamref-runs | "
                "wc -l")
            .out == "3\n");
}

TEST_CASE("a terminal gets colour and a progress bar, unless NO_COLOR is set") {
  const Workbench bench;
  const std::string command =
      "TERM=xterm script -qec \"beamref match 'actor sleep:20' actor --cases 6 --jobs 1 --max-turns 4\" "
      "/dev/null";
  const Ran coloured = bench.ok(command);
  CHECK_HAS(coloured.out, "\033[1m");
  CHECK_HAS(coloured.out, "/6 cases, about");
  CHECK_LACKS(bench.ok("NO_COLOR=1 " + command).out, "\033[1m");
}
