// resume --add, --replace, --drop and --rounds.
#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

const std::string quick = " --no-sandbox --max-turns 12 --seed 5 ";

boost::json::value standings_of(const Workbench& bench, const std::string& run) {
  boost::json::array bots;
  const auto summary = bench.ok("beamref report --json " + run).json();
  for (const auto& bot : summary.at("bots").as_array())
    bots.push_back({bot.at("name"), bot.at("place"), bot.at("points"), bot.at("sets_won")});
  return bots;
}

}  // namespace

TEST_CASE("the option --replace plays only that bot's pairings again, and keeps the old ones") {
  const Workbench bench;
  bench.ok("beamref tournament random 'late=actor exit:3' actor --out run" + quick +
           "; cp run/run.jsonl old.jsonl");
  bench.ok("beamref tournament random late=greedy actor --out whole" + quick);
  CHECK_HAS(bench.ok("beamref resume run --replace late=greedy").out, "late was replaced");
  CHECK(bench.cases("run") == bench.cases("whole"));
  CHECK(bench.ok("tail -n +2 old.jsonl | grep -cFxf - run/run.jsonl").out == "14\n");
  CHECK(bench.ok("cat run/*.jsonl | grep -cFxf old.jsonl").out == "43\n");
  CHECK_HAS(bench.ok("beamref replay run/superseded-1.jsonl 1 --print").out, "late");
  CHECK_HAS(bench.read("run/report.html"), "superseded-1.jsonl");
  bench.ok("beamref publish run --out site");
  CHECK_HAS(bench.read("site/index.html"), "late was replaced");
  CHECK_LACKS(bench.read("site/index.html"), "superseded-1.jsonl");

  const std::string log = bench.read("run/run.jsonl");
  bench.ok("beamref resume run --replace late=greedy");
  CHECK_HAS(bench.expect(2, "beamref resume run --replace 'late=actor exit:3'").err,
            "late is not replaced. The run is as it was");
  CHECK_HAS(bench.expect(2, "beamref resume run --replace lat=greedy").err, "Did you mean 'late'?");
  CHECK_HAS(bench.expect(2, "beamref resume run --replace greedy").err, "NAME=SPEC");
  CHECK_HAS(bench.expect(2, "beamref resume run --add late=random").err, "--replace late=SPEC");
  CHECK(bench.read("run/run.jsonl") == log);
}

TEST_CASE("the option --replace takes a built-in that has changed since the run") {
  const Workbench bench;
  bench.ok("beamref tournament greedy random --out run" + quick);
  bench.ok(R"(sed -i -E '1s/"fingerprint":"[^"]*"/"fingerprint":"0123456789abcdef"/; $d' run/run.jsonl)");
  bench.expect(2, "beamref resume run");
  bench.ok("beamref resume run --replace greedy=greedy");
  CHECK(bench.cases("run").size() == 14);
}

TEST_CASE("the options --drop and --rounds give the run that would have been played") {
  const Workbench bench;
  bench.ok("beamref tournament random x=greedy actor greedy --anchor x --out run" + quick);
  bench.ok("beamref tournament random actor greedy --rounds 2 --out whole" + quick);
  for (int repeat = 0; repeat < 2; ++repeat) {
    bench.ok("beamref resume run --drop x --rounds 2");
    CHECK(bench.cases("run") == bench.cases("whole"));
    CHECK(bench.ok("cat run/superseded-* | wc -l").out == "43\n");
  }
  CHECK_HAS(bench.expect(2, "beamref resume run --rounds 1").err, "has 2 rounds already");
  CHECK_HAS(bench.expect(2, "beamref resume run --drop random --drop actor").err, "needs two bots");
  CHECK_HAS(bench
                .expect(2, "beamref tournament random actor --knockout --out cup" + quick +
                               "; beamref resume cup --drop actor")
                .err,
            "this run is a knockout");
}

TEST_CASE("repeating an interrupted --add goes on with the same bot") {
  const std::string bot = GENERATE("v2=greedy", "greedy", "random");
  const Workbench bench;
  bench.ok("beamref tournament random actor --out run" + quick + "; beamref resume run --add " + bot);
  const auto whole = bench.cases("run");
  bench.ok("sed -i '20,$d' run/run.jsonl; beamref resume run --add " + bot);
  CHECK(bench.cases("run") == whole);
}

TEST_CASE("a change that is killed at any of its steps can be repeated, and loses nothing") {
  if (Workbench().run("strace true").code != 0) SKIP("strace is not usable here");
  const std::string change = " --drop x --replace actor=greedy --add y=actor --rounds 2";
  const Workbench bench;
  bench.ok(
      "beamref tournament random x=random actor --out before --maps $SOURCE/maps --no-sandbox --max-turns 4");
  bench.ok("cp -a before whole; beamref resume whole" + change);
  for (const std::string step : {"fsync:when=1", "fsync:when=2", "ftruncate:when=1"}) {
    INFO(step);
    bench.expect(137, fmt::format("rm -rf run; cp -a before run; strace -o /dev/null -e "
                                  "inject={}:signal=KILL beamref resume run{}; exit $?",
                                  step, change));
    bench.ok("beamref report run; beamref resume run" + change);
    CHECK(bench.cases("run") == bench.cases("whole"));
    CHECK(standings_of(bench, "run") == standings_of(bench, "whole"));
    bench.ok("cmp <(sort run/superseded-*.jsonl) <(sort before/run.jsonl)");
  }
}

TEST_CASE("the option --allow with --add reaches the newcomer alone") {
  need_sandbox();
  const Workbench bench;
  bench.write("book/opening", "1\n");
  bench.ok("beamref tournament random actor --max-turns 2 --out run");
  CHECK_HAS(bench.expect(2, "beamref resume run --add greedy --allow actor=book").err,
            "actor is in the run already");
  bench.ok("beamref resume run --add greedy --allow book && beamref resume run --add greedy --allow book");
  const auto allowed = json_lines(bench.path() / "run/run.jsonl").front().at("allow").as_array();
  REQUIRE(allowed.size() == 1);
  CHECK(allowed[0].at("bot") == "greedy");
}

TEST_CASE("a tournament that release 1.0.0 began can gain rounds and lose a bot") {
  const Workbench bench;
  bench.ok("beamref tournament random greedy actor --rounds 2 --out run" + quick);
  bench.ok("beamref tournament random greedy --rounds 3 --out whole" + quick);
  // Such a log has no earlier sizes, and its first two sets are of the first pairing.
  bench.ok(R"(sed -i '1s/,"earlier_sizes":\[\]//; 2,$d' run/run.jsonl; beamref resume run)");
  CHECK(bench.cases("run").at(14).at("bots") == bench.cases("run").at(0).at("bots"));
  bench.ok("beamref resume run --drop actor --rounds 3");
  CHECK(bench.cases("run") == bench.cases("whole"));
}
