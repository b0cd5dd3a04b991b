#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("an unchanged random bot passes after 50 drawn cases") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref regress new=random old=random --max-turns 40 --out run");
  CHECK_HAS(ran.out, "PASS: new is not worse than old, after 50 cases");
  CHECK_HAS(ran.out, "play was identical");
  const auto summary = bench.ok("beamref report run --json").json();
  CHECK(summary.at("verdict") == "pass");
  CHECK(summary.at("bots").at(0).at("draws") == 50);
  CHECK(std::abs(summary.at("llr").as_double() - 2.96) < 0.01);
  bench.expect(1, "beamref regress random random --max-turns 40 --better --reuse");
}

TEST_CASE("a worse bot fails alike at any number of jobs, with its worst losses") {
  const Workbench bench;
  const Ran ran = bench.expect(1, "beamref regress random greedy --reuse --jobs 1 --out one");
  CHECK_HAS(ran.out, "FAIL: random is worse than greedy");
  CHECK_HAS(ran.out, "beamref replay one ");
  CHECK_HAS(ran.out, "of the 900 points");
  const auto summary =
      bench.expect(1, "beamref regress random greedy --reuse --jobs 7 --json --out many").json();
  CHECK(bench.cases("one") == bench.cases("many"));
  CHECK(summary.at("cases") == bench.cases("one").size());
  CHECK(summary.at("bots").at(0).at("elo_high").as_double() < 0);
  CHECK(summary.at("bots").at(0).at("elo").as_double() == -summary.at("bots").at(1).at("elo").as_double());
  bench.ok("beamref regress greedy random --reuse --elo -5 50.5");
}

TEST_CASE("regress gives up at --max-cases, with tiers in the ratio 4:3:2") {
  const auto summary =
      Workbench().expect(3, "beamref regress actor actor --max-cases 18 --max-turns 2 --json").json();
  CHECK(summary.at("verdict") == "undecided");
  const auto& tiers = summary.at("bots").at(0).at("tiers");
  CHECK(tiers.at("small").at("draws") == 8);
  CHECK(tiers.at("medium").at("draws") == 6);
  CHECK(tiers.at("large").at("draws") == 4);
}

TEST_CASE("faults in a regression test") {
  const Workbench bench;
  bench.write("flaky", "#!/bin/sh\n[ $((BEAMREF_SEED % $1)) = 0 ] && exec actor exit:1@2; exec actor\n");
  const auto regress = [&](int code, const std::string& rest) {
    return bench.expect(code, "beamref regress --max-turns 4 " + rest);
  };
  SECTION("one by NEW fails it, unless some are allowed") {
    CHECK(regress(1, "'./flaky 20' actor --json").json().at("bots").at(0).at("losses") == 1);
    CHECK(regress(1, "'./flaky 20' actor --json --allow-faults 2").json().at("bots").at(0).at("losses") == 3);
  }
  SECTION("a case in which OLD faults is left out") {
    const auto summary = regress(0, "actor './flaky 20' --json").json();
    CHECK(summary.at("cases") == 50);
    CHECK(summary.at("cases_left_out").as_int64() > 0);
    CHECK(summary.at("bots").at(0).at("wins") == 0);
  }
  SECTION("an OLD that faults in most cases is no baseline") {
    CHECK_HAS(regress(2, "actor './flaky 2'").err, "no baseline");
    CHECK_HAS(regress(2, "actor './flaky 1' --max-cases 5").err, "no baseline");
  }
}
