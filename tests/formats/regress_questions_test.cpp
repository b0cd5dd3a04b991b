// regress --against and --identical.
#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("against a pool, NEW and OLD meet each opponent on the same boards, and never each other") {
  const Workbench bench;
  const std::string regress =
      "beamref regress new=random old=greedy --against a=actor --against b=random --max-turns 60 --seed 1 ";
  const Ran ran = bench.expect(1, regress + "--jobs 3 --out whole");
  CHECK_HAS(ran.out, "FAIL: new is worse than old against the pool");
  CHECK_HAS(ran.out, "Where new did worse than old");
  const auto cases = bench.cases("whole");
  REQUIRE(cases.size() % 2 == 0);
  int against_a = 0;
  for (std::size_t place = 0; place < cases.size(); place += 2) {
    CHECK(cases[place].at("bots").at(0) == "old");
    CHECK(cases[place + 1].at("bots").at(0) == "new");
    CHECK(cases[place].at("bots").at(1) == cases[place + 1].at("bots").at(1));
    for (const char* key : {"map", "seeds"}) CHECK(cases[place].at(key) == cases[place + 1].at(key));
    against_a += cases[place].at("bots").at(1) == "a" ? 1 : 0;
  }
  CHECK(std::abs(4 * against_a - std::ssize(cases)) <= 6);

  const std::string limit = " --max-cases " + std::to_string(cases.size() + 5);
  bench.ok("for k in 1 2 3; do " + regress + limit + " --shard $k/3 --out part$k || exit; done");
  const auto merged = bench.expect(1, "beamref merge part? --json --out merged").json();
  CHECK(bench.cases("merged") == cases);
  CHECK(merged.at("elo_difference_high") ==
        bench.run("beamref report whole --json").json().at("elo_difference_high"));
}

TEST_CASE("an opponent's fault leaves out both cases of its board, and NEW's fails the test") {
  const Workbench bench;
  bench.write("flaky", "#!/bin/sh\n[ $((BEAMREF_SEED % $1)) = 0 ] && exec actor exit:1@2; exec actor\n");
  const std::string regress = "beamref regress --max-turns 4 --seed 1 --max-cases 60 ";
  const auto summary =
      bench.expect(3, regress + "actor 'actor sleep:0' --against './flaky 12' --json").json();
  CHECK(summary.at("cases_left_out").as_int64() > 0);
  CHECK(summary.at("cases_left_out").as_int64() + 2 * summary.at("pairs").as_int64() == 60);
  CHECK_HAS(bench.expect(1, regress + "'./flaky 5' actor --against random").out, "faulted in case");
  CHECK_HAS(bench.expect(2, regress + "actor random --against 'bad=./flaky 1'").err, "bad faulted in");
}

TEST_CASE("the option --identical fails at the first move that differs, and shows it") {
  const Workbench bench;
  // As attacker on a small board, robot 1 is alive and not the actor's choice.
  bench.write("changed",
              "#!/bin/sh\nread size; read role\n[ $role = A ] && set -- 'say:1 d@3'\n"
              "{ echo $size; echo $role; cat; } | actor \"$@\"\n");
  const Ran ran = bench.expect(1, "beamref regress new=./changed old=actor --identical --seed 1 --out run");
  CHECK_HAS(ran.out, "FAIL: on turn 6 of case 1, new played 1 d where old played 0 ");
  CHECK_HAS(ran.out, "beamref replay run 1 --game 1 --turn 6");
  CHECK_LACKS(ran.out, "as fast");
  const auto difference = bench.run("beamref report run --json").json().at("first_difference");
  CHECK(difference.at("new_move") == "1 d");
  CHECK_HAS(bench.ok("beamref replay run 1 --game 2 --turn 6 --input").out, text_of(difference.at("input")));
}

TEST_CASE("the option --identical passes the same moves, with the ratio of the speeds") {
  const Workbench bench;
  const std::string regress = "beamref regress --identical --max-turns 6 --max-cases 8 ";
  const auto summary = bench.ok(regress + "actor 'actor burn:5' --json").json();
  CHECK(summary.at("verdict") == "pass");
  CHECK(summary.at("identical_play") == true);
  CHECK(summary.at("speed_ratio_low").to_number<double>() > 1);
  CHECK(summary.at("speed_ratio_low").to_number<double>() < summary.at("speed_ratio").to_number<double>());
  CHECK_HAS(bench.expect(1, regress + "'actor exit:1@2' actor").out, "faulted in case 1");
  CHECK_HAS(bench.expect(2, regress + "actor 'actor exit:1@2'").err, "no baseline");
  for (const std::string rival : {"--better", "--against greedy", "--elo 0 5"})
    CHECK_HAS(bench.expect(2, fmt::format("{}actor actor {}", regress, rival)).err, "--identical");
}
