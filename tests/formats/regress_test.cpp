#include <map>

#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("another program that plays alike passes after 50 drawn cases") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref regress new=actor 'old=actor sleep:0' --max-turns 4 --out run");
  CHECK_HAS(ran.out, "PASS: new is not worse than old, after 50 cases");
  CHECK_HAS(ran.out, "play was identical");
  const auto summary = bench.ok("beamref report run --json").json();
  CHECK(summary.at("verdict") == "pass");
  CHECK(summary.at("bots").at(0).at("draws") == 50);
  CHECK(summary.at("elo_difference_low").as_double() < -10);
}

TEST_CASE("one program is known to equal itself, once its play shows that nothing sets the two apart") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref regress new=random old=random --max-turns 20");
  CHECK_HAS(ran.out, "are the same program");
  CHECK_HAS(ran.out, "PASS: new is not worse than old, after 9 cases");
  bench.expect(1, "beamref regress random random --max-turns 20 --better");
  const std::string few = " --max-turns 20 --max-cases 12";
  bench.expect(3, "beamref regress new=random old=random --move-time old=1s" + few);
  bench.write("erratic", "#!/bin/sh\nBEAMREF_SEED=$$ exec $BOTS/random\n");
  bench.expect(3, "BOTS=" BUILD_DIR "/bots beamref regress ./erratic ./erratic" + few);
}

TEST_CASE("the default seed repeats for the same bots, and changes with either") {
  const Workbench bench;
  const auto first_map = [&](const std::string& out, const std::string& rest) {
    bench.expect(3, "beamref regress --max-cases 1 --max-turns 2 --out " + out + " " + rest);
    return bench.cases(out).at(0).at("map");
  };
  const auto usual = first_map("a", "actor random");
  CHECK(first_map("b", "actor random") == usual);
  CHECK(first_map("c", "'actor sleep:0' random") != usual);
  CHECK(first_map("d", "actor greedy") != usual);
  CHECK(first_map("e", "actor greedy --seed 4") == first_map("f", "actor random --seed 4"));
}

TEST_CASE("a worse bot fails alike at any number of jobs, with its worst losses") {
  const Workbench bench;
  const Ran ran = bench.expect(1, "beamref regress random greedy --seed 1 --jobs 1 --out one");
  CHECK_HAS(ran.out, "FAIL: random is worse than greedy");
  CHECK_HAS(ran.out, "beamref replay one ");
  CHECK_HAS(ran.out, "of the 900 points");
  const auto summary =
      bench.expect(1, "beamref regress random greedy --seed 1 --jobs 7 --json --out many").json();
  CHECK(bench.cases("one") == bench.cases("many"));
  CHECK(summary.at("cases") == bench.cases("one").size());
  CHECK(summary.at("bots").at(0).at("elo_high").as_double() < 0);
  CHECK(summary.at("bots").at(0).at("elo").as_double() == -summary.at("bots").at(1).at("elo").as_double());
  const auto figure = [&](const char* key) { return summary.at(key).to_number<double>(); };
  CHECK_HAS(ran.out, fmt::format("is {:+.1f} Elo against greedy (95% interval {:+.1f} to {:+.1f})",
                                 figure("elo_difference"), figure("elo_difference_low"),
                                 figure("elo_difference_high")));
  bench.ok("beamref regress greedy random --reuse --elo -5 50.5");
}

TEST_CASE("regress says that --max-cases stopped it, and what is known") {
  const Workbench bench;
  const Ran level = bench.expect(3, "beamref regress actor 'actor sleep:0' --max-cases 18 --max-turns 2");
  CHECK_HAS(level.out,
            "UNDECIDED: --max-cases stopped the test after 18 cases. actor may still be better or worse");
  CHECK_HAS(bench.expect(3, "beamref regress 'search --nodes 1' random --max-cases 5 --seed 1").out,
            "is ahead of random");
}

TEST_CASE("games end once the winner is known, but for a share that catches a late crash") {
  const Workbench bench;
  bench.ok("beamref regress 'search --nodes 1' actor --seed 1 --out run");
  int cut_short = 0;
  for (const auto& played : bench.cases("run")) {
    const bool was_cut = played.at("games").at(1).at("ending") == "decided";
    cut_short += was_cut ? 1 : 0;
    // The first small, medium and large case.
    for (const int number : {1, 2, 5}) CHECK(!(was_cut && played.at("case") == number));
  }
  CHECK(cut_short >= 3);
  // Its input ends after 100 moves, long after it has won the case. A leak check at that exit would hang if
  // the bot were resumed in the middle of it.
  bench.write("late", "#!/bin/sh\nsed -u 1200q | ASAN_OPTIONS=detect_leaks=0 $BOTS/search --nodes 1\n");
  CHECK_HAS(bench.expect(1, "BOTS=" BUILD_DIR "/bots beamref regress ./late actor --seed 1 --tier small").out,
            "faulted in case 1 ");
}

TEST_CASE("regress plays one tier, or the given maps") {
  const Workbench bench;
  const std::string regress = "beamref regress actor 'actor sleep:0' --max-turns 2 ";
  CHECK_HAS(bench.ok(regress + "--tier large --out large").out, "not worse than actor-2 on large boards");
  for (const auto& played : bench.cases("large")) CHECK(played.at("tier") == "large");

  bench.expect(3, regress + "--maps $SOURCE/maps --max-cases 28 --out given");
  std::map<std::string, int> plays;
  for (const auto& played : bench.cases("given")) ++plays[text_of(played.at("map"))];
  CHECK(plays.size() == 14);
  for (const auto& [map, count] : plays) CHECK(count == 2);

  CHECK_HAS(bench.ok(regress + "--maps $SOURCE/maps --tier medium").out, "0 of the 300 points");
  CHECK_HAS(bench.expect(2, "mkdir few; cp $SOURCE/maps/01* few; " + regress + "--maps few --tier large").err,
            "few has no large map");
}

TEST_CASE("faults in a regression test") {
  const Workbench bench;
  bench.write("flaky", "#!/bin/sh\n[ $((BEAMREF_SEED % $1)) = 0 ] && exec actor exit:1@2; exec actor\n");
  const auto regress = [&](int code, const std::string& rest) {
    return bench.expect(code, "beamref regress --max-turns 4 --seed 1 " + rest);
  };
  SECTION("one by NEW fails it, unless some are allowed") {
    CHECK(regress(1, "'./flaky 20' actor --json").json().at("bots").at(0).at("losses") == 1);
    CHECK(regress(1, "'./flaky 20' actor --json --allow-faults 2").json().at("bots").at(0).at("losses") == 3);
  }
  SECTION("a test that a fault failed, or that is broken, shows no Elo") {
    CHECK_LACKS(regress(1, "'./flaky 20' actor --out failed").out, "95% interval");
    regress(2, "actor './flaky 2' --out broken");
    for (const std::string run : {"failed", "broken"}) {
      const auto summary = bench.run("beamref report --format json " + run).json();
      CHECK(summary.at("elo_difference").is_null());
      CHECK(summary.at("bots").at(0).at("elo").is_null());
    }
  }
  SECTION("a case in which OLD faults is left out") {
    const auto summary = regress(0, "actor './flaky 20' --json").json();
    CHECK(summary.at("cases").as_int64() >= 50);
    CHECK(summary.at("cases_left_out").as_int64() > 0);
    CHECK(summary.at("bots").at(0).at("wins") == 0);
  }
  SECTION("an OLD that faults in most cases is no baseline") {
    CHECK_HAS(regress(2, "actor './flaky 2'").err, "no baseline");
    CHECK_HAS(regress(2, "actor './flaky 1' --max-cases 5").err, "no baseline");
  }
}
