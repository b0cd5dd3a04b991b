#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("after an interrupt, the summary counts every case of the log") {
  const Workbench bench;
  bench.write("slow", "#!/bin/sh\n[ $((BEAMREF_SEED % 20)) = 0 ] && exec actor sleep:500@1; exec actor\n");
  const Ran ran = bench.expect(
      130,
      "beamref match ./slow actor --cases 9999 --max-turns 2 --jobs 6 --json --out run & pid=$!\n"
      "until [ $(cat run/run.jsonl 2>/dev/null | wc -l) -ge 60 ]; do sleep 0.01; done; kill $pid; wait $pid");
  CHECK(ran.json().at("cases") == bench.cases("run").size());
}

TEST_CASE("a reader that stalls neither holds up a run nor keeps it from being stopped") {
  const Workbench bench;
  const Ran ran =
      bench.expect(130,
                   "mkfifo pipe; exec 3<>pipe; head -c 65536 /dev/zero >&3\n"
                   "beamref match actor actor --cases 999999 --max-turns 2 --reuse --out run >pipe & pid=$!\n"
                   "until [ $(cat run/run.jsonl 2>/dev/null | wc -l) -ge 2000 ]; do sleep 0.01; done; kill "
                   "$pid; wait $pid");
  CHECK_HAS(ran.err, "beamref resume run");
  CHECK(fs::exists(bench.path() / "run/report.html"));
}

TEST_CASE("a run with --reuse forgives only a clean exit between games") {
  const auto [act, faults] =
      GENERATE(table<std::string, int>({{"exit:0", 0}, {"exit:1", 1}, {"raise:11", 1}}));
  const auto summary =
      Workbench()
          .ok(fmt::format("beamref match 'actor {}@3' actor --max-turns 4 --reuse --jobs 1 --json", act))
          .json();
  CHECK(summary.at("bots").at(0).at("faults") == faults);
}

TEST_CASE("shards judge a bot that seldom moves as one machine does") {
  const Workbench bench;
  bench.ok("beamref match actor actor --max-turns 2 --out first");
  const auto seeds = bench.cases("first")[0].at("seeds");
  bench.write("picky", fmt::format("#!/bin/sh\ncase $BEAMREF_SEED in {}|{}) exec actor;; esac\n",
                                   seeds.at(0).as_int64(), seeds.at(1).as_int64()));
  const std::string match = "beamref match ./picky actor --cases 12 --max-turns 2 --json ";
  const auto whole = bench.ok(match).json();
  for (const int shard : {1, 2, 3}) bench.ok(fmt::format("{0} --shard {1}/3 --out part{1}", match, shard));
  CHECK(bench.ok("beamref merge part? --json").json().at("conclusion") == whole.at("conclusion"));
  CHECK_HAS(bench.expect(2, match + "--seed 2").err, "broken set-up");
  CHECK_HAS(bench.expect(2, match + "--seed 2 --shard 2/3").err, "broken set-up");
}

TEST_CASE("the summary of a broken set-up does not call it undecided") {
  const Workbench bench;
  bench.expect(2, "beamref regress actor 'actor exit:1' --out run");
  const auto summary = bench.ok("beamref report run --json").json();
  CHECK(summary.at("verdict") == "broken");
  CHECK(summary.at("winner").is_null());
}

TEST_CASE("under --lenient every fault is counted, and the first of a kind is shown") {
  const Workbench bench;
  const Ran ran =
      bench.ok("beamref match 'actor say:no@2 say:no@3 say:no@4' actor --lenient --max-turns 10 --out run");
  CHECK_HAS(ran.out, "bad-reply by actor, and 2 more in that game");
  CHECK(bench.ok("beamref report run --json").json().at("bots").at(0).at("faults") == 6);
}

TEST_CASE("a CSV has a byte-order mark for Excel if it has more than ASCII") {
  const auto [bot, has_mark] = GENERATE(table<std::string, bool>(
      {{"actor", false}, {"太郎=actor", true}, {"'actor say:上@2'", true}, {"'actor log:上'", false}}));
  const Ran ran =
      Workbench().ok("beamref match " + bot +
                     " actor --max-turns 4 --out run >/dev/null; beamref report run --format csv | base64");
  CHECK(ran.out.starts_with("77u/") == has_mark);
}
