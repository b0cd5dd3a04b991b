#include <set>

#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// A bot that runs toward danger, until `reach` is raised.
const std::string detuned = "\"weighted_bot reach={-2.0:-3.0..3.0} --idle {1..9}\"";
const std::string short_games = " --tier small --max-turns 40 --seed 1 ";

}  // namespace

TEST_CASE("tune finds better values, and confirms them on maps that it never saw") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref tune " + detuned + short_games + "--cases 120 --confirm 80 --out run");
  const auto summary = bench.ok("beamref report run --json").json();
  CHECK(summary.at("parameters").at("reach").as_double() > 0);
  CHECK(summary.at("parameters").at("idle").is_int64());
  CHECK(summary.at("elo_difference_low").as_double() > 0);
  CHECK(summary.at("parameter_details").at(0).at("matters") == "yes");
  CHECK(summary.at("parameter_details").at(1).at("matters") != "yes");
  CHECK_HAS(ran.out, "Use: " + text_of(summary.at("tuned")) + "\n");
  CHECK_HAS(ran.out, "yes, roughly ");
  CHECK_LACKS(ran.out, "Boards cleared");
  CHECK_LACKS(ran.out, "weakness");

  const auto cases = bench.cases("run");
  REQUIRE(cases.size() == 200);
  std::set<std::string> maps;
  double score = 0;
  for (const auto& played : cases) {
    maps.insert(text_of(played.at("map")));
    if (played.at("bots").at(0) != "tuned") continue;
    CHECK("weighted_bot reach=" + text_of(played.at("values").at(0).at(0)) + " --idle " +
              text_of(played.at("values").at(0).at(1)) ==
          text_of(summary.at("tuned")));
    score += played.at("winner") == "tuned" ? 1 : played.at("winner").is_null() ? 0.5 : 0;
  }
  CHECK(maps.size() == 200);
  CHECK(std::abs(summary.at("elo_difference").as_double() - 400 * std::log10(score / (80 - score))) < 10);
}

TEST_CASE("tune keeps the start when it shows no gain") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref tune 'weighted_bot room={1.2:1.0..1.4}'" + short_games +
                           "--cases 30 --confirm 30 --out run");
  CHECK_HAS(ran.out, "No gain was shown");
  CHECK_HAS(ran.out, "Keep the start: weighted_bot room=1.2\n");
  CHECK(bench.ok("beamref report run --json").json().at("parameters").at("room") == 1.2);
}

TEST_CASE("a tuning run is the same at any number of jobs, when resumed, and when given more cases") {
  const Workbench bench;
  const std::string tune = "beamref tune " + detuned + " --max-turns 10 --seed 1 --confirm 6 ";
  bench.ok(tune + "--cases 54 --jobs 1 --out one && " + tune + "--cases 54 --jobs 5 --out five");
  const auto whole = bench.cases("one");
  CHECK(bench.cases("five") == whole);
  CHECK(std::ranges::count_if(whole, [](const auto& played) { return played.at("tier") == "large"; }) == 13);

  for (const char* lines : {"30", "58"}) {
    bench.ok(std::string("head -n ") + lines + " one/run.jsonl > five/run.jsonl && beamref resume five");
    CHECK(bench.cases("five") == whole);
  }

  bench.ok(tune + "--cases 31 --out grown && beamref resume grown --cases 54 --confirm 6");
  const auto grown = bench.cases("grown");
  REQUIRE(grown.size() == 66);
  CHECK(grown[59].at("values") == whole[53].at("values"));
  CHECK(grown[60].at("values") == whole[54].at("values"));
  CHECK(grown[60].at("map") != grown[31].at("map"));
  CHECK_HAS(bench.expect(2, "beamref resume grown --cases 40").err, "already has 54");
  bench.ok("beamref resume grown --cases 54");
  CHECK(bench.cases("grown") == grown);
}

TEST_CASE("tune fills its values into the environment and a data file, and leaves the user's file alone") {
  const std::string sandbox = GENERATE("", " --sandbox");
  if (!sandbox.empty() && !has_sandbox()) return;
  const Workbench bench;
  const std::string weights = "reach={-2.0:-3.0..3.0}\r\n";
  bench.write("bot/weights.txt", weights);
  bench.write("bot/run.sh",
              "#!/bin/sh\necho $LEVEL $1 $(cat weights.txt \"$(dirname \"$0\")/weights.txt\") >&2\n"
              "exec ./weighted_bot weights.txt\n");
  bench.write("bot/bot.ini", "run = ./run.sh\n");
  bench.ok("cp \"$(command -v weighted_bot)\" bot/");
  const std::string env = GENERATE("", "env ");
  const Ran ran = bench.ok("beamref tune '" + env + "LEVEL={1..9} ./bot {0.0..1.0}' --file bot/weights.txt" +
                           short_games + "--cases 40 --confirm 40 --jobs 3 --out run" + sandbox);
  for (const auto& played : bench.cases("run")) {
    const auto& values = played.at("values").at(1);
    const std::string reach = "reach=" + text_of(values.at(2)) + "\r";
    REQUIRE(text_of(played.at("games").at(0).at("notes").at(0).at("stderr")) ==
            fmt::format("{0} {1} {2} {2}\n", text_of(values.at(0)), text_of(values.at(1)), reach));
  }
  CHECK(bench.read("bot/weights.txt") == weights);
  CHECK_HAS(ran.out, "Use: cp run/tuned-weights.txt bot/weights.txt\n");
  CHECK(bench.read("run/tuned-weights.txt") ==
        "reach=" + text_of(bench.cases("run").back().at("values").at(0).at(2)) + "\r\n");
}

TEST_CASE("tune plays both sets of values against the same bot of a pool") {
  const Workbench bench;
  const auto summary =
      bench
          .ok("beamref tune " + detuned + short_games +
              "--against greedy --against weighted_bot --cases 160 --confirm 80 --out run --json")
          .json();
  CHECK(summary.at("elo_difference_low").as_double() > 0);
  const auto cases = bench.cases("run");
  REQUIRE(cases.size() == 320);
  std::set<std::string> opponents;
  for (std::size_t i = 0; i < cases.size(); i += 2) {
    REQUIRE(cases[i].at("map") == cases[i + 1].at("map"));
    REQUIRE(cases[i].at("bots").at(1) == cases[i + 1].at("bots").at(1));
    opponents.insert(text_of(cases[i].at("bots").at(1)));
  }
  CHECK(opponents == std::set<std::string>{"greedy", "weighted_bot"});
}

TEST_CASE("tune names the values at which a bot faults, and keeps away from them") {
  const Workbench bench;
  bench.write("bot.sh", "#!/bin/sh\n[ $1 -ge 2 ] && exit 1\nexec weighted_bot reach=$1\n");
  const Ran ran =
      bench.ok("beamref tune './bot.sh {0:-3..4}'" + short_games + "--cases 100 --confirm 10 --out run");
  CHECK_HAS(ran.out, "so tuning kept away from there");
  CHECK_HAS(ran.out, "crash  p1=2");
  CHECK(bench.ok("beamref report run --json").json().at("parameter_details").at(0).at("best").as_int64() < 2);
}

TEST_CASE("tune stops early if the bot does not read its parameters") {
  const Workbench bench;
  const std::string pool = GENERATE("", " --against random");
  const Ran ran =
      bench.expect(2, "beamref tune 'weighted_bot rom={0.0..3.0}'" + short_games + "--out run" + pool);
  const std::size_t maps = bench.cases("run").size() / (pool.empty() ? 1 : 2);
  CHECK(maps < 40);
  CHECK_HAS(ran.err, fmt::format("probably not reading its parameters: on {} maps", maps));
  CHECK_HAS(ran.err, "uses the values in \"weighted_bot rom=1.5\"");
  CHECK_LACKS(ran.err, "beamref check");
}

TEST_CASE("tune learns from the Targets that fall, even if every case is drawn") {
  const Workbench bench;
  const auto summary =
      bench
          .ok("beamref tune " + detuned +
              " --tier large --max-turns 8 --seed 1 --cases 120 --confirm 1 --out run --json")
          .json();
  const auto cases = bench.cases("run");
  REQUIRE(std::ranges::all_of(cases, [](const auto& played) { return played.at("winner").is_null(); }));
  CHECK(summary.at("parameter_details").at(0).at("best").as_double() > 0);
  CHECK(summary.at("parameter_details").at(0).at("matters") == "yes");
}

TEST_CASE("tune refuses bad input before any game") {
  const Workbench bench;
  CHECK_HAS(bench.expect(2, "beamref tune 'weighted_bot room={3..1}'").err, "{3..1} is empty");
  CHECK_HAS(bench.expect(2, "beamref tune weighted_bot room={1..3}").err, "in quotes");
  CHECK_HAS(bench.expect(2, "beamref tune greedy").err, "no range");
  CHECK_HAS(bench.expect(2, "beamref tune greedy --file absent.txt").err, "absent.txt");
  CHECK_HAS(bench.expect(2, "beamref tune " + detuned + " --shard 1/2").err, "cannot be split with --shard");
  CHECK(!fs::exists(bench.path() / "beamref-runs"));
}

TEST_CASE("replay --bot gives a bot that was tuned the values that it had in that case") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref tune " + detuned + short_games + "--cases 40 --confirm 2 --out run");
  CHECK_LACKS(ran.out, "rival is");
  for (const std::string who :
       {"1 --bot trial", "2 --bot rival", "41 --bot tuned", "41 --bot frozen:start"}) {
    const std::string story = bench.ok("beamref replay run " + who).out;
    CHECK_HAS(story, "No difference");
    CHECK_LACKS(story, "first difference");
  }
  CHECK_HAS(bench.expect(2, "beamref replay run 1 --bot tuned").err, "tuned has no values in this case");
}
