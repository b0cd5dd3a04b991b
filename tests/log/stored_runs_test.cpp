// tests/stored has runs that released versions wrote, each with that version's summary of it.
#include <boost/json/parse.hpp>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Their bots were named from the folder /tmp/stored.
constexpr const char* fetch_runs =
    "cp -r $SOURCE/tests/stored/1.0.0/. . && sed -i \"1s|/tmp/stored|$PWD|g\" */run.jsonl\n";

// What was played and who won. Wording, timing and the method of rating may change.
void check_same_result(const boost::json::value& now, const std::string& stored_text) {
  const boost::json::value stored = boost::json::parse(stored_text);
  const auto compare = [](const boost::json::value& one, const boost::json::value& old, const auto& keys) {
    for (const char* key : keys) {
      INFO(key);
      if (old.as_object().contains(key)) CHECK(one.at(key) == old.at(key));
    }
  };
  compare(now, stored, std::array{"command", "winner", "cases", "turns", "finished", "verdict", "llr"});
  for (std::size_t bot = 0; bot < stored.at("bots").as_array().size(); ++bot) {
    compare(now.at("bots").at(bot), stored.at("bots").at(bot),
            std::array{"name", "points", "wins", "draws", "losses", "faults", "sets_won", "points_against"});
  }
}

}  // namespace

TEST_CASE("a run of release 1.0.0 reports and replays, and is left as it was") {
  const std::string run = GENERATE("match", "suite", "regress", "regress-fail", "tournament", "gauntlet",
                                   "lenient", "interrupted", "regress-shard-1", "tournament-shard-2");
  INFO(run);
  const Workbench bench;
  bench.ok(fetch_runs);
  const std::string log = bench.read(run + "/run.jsonl");
  check_same_result(bench.ok("beamref report --json " + run).json(), bench.read(run + "/summary.json"));
  bench.ok("set -e; for format in text csv markdown junit html; do beamref report " + run +
           " --format $format; done");
  const std::string number = std::to_string(bench.cases(run).back().at("case").as_int64());
  CHECK_HAS(bench.ok("beamref replay " + run + " " + number).out, "Case " + number);
  CHECK(bench.read(run + "/run.jsonl") == log);
}

TEST_CASE("a run of release 1.0.0 resumes to the result that it would have had") {
  const auto [run, code] = GENERATE(table<std::string, int>(
      {{"match", 0}, {"suite", 0}, {"regress", 0}, {"regress-fail", 1}, {"tournament", 0}, {"gauntlet", 0}}));
  INFO(run);
  const Workbench bench;
  bench.ok(fetch_runs);
  const auto whole = bench.cases(run);
  bench.ok("sed -i '4,$d' " + run + "/run.jsonl");
  check_same_result(bench.expect(code, "beamref resume --json " + run).json(),
                    bench.read(run + "/summary.json"));
  const auto resumed = bench.cases(run);
  REQUIRE(resumed.size() == whole.size());
  for (std::size_t place = 0; place < whole.size(); ++place) {
    for (const char* key : {"case", "map", "bots", "winner"})
      CHECK(resumed[place].at(key) == whole[place].at(key));
  }
}

TEST_CASE("an interrupted run of release 1.0.0 resumes with its Python bot") {
  const Workbench bench;
  bench.ok(fetch_runs);
  check_same_result(bench.ok("beamref resume interrupted --json").json(),
                    bench.read("interrupted/resumed.json"));
}

TEST_CASE("shards of release 1.0.0 merge") {
  const std::string shard = GENERATE("regress-shard-", "tournament-shard-");
  const Workbench bench;
  bench.ok(fetch_runs);
  check_same_result(bench.ok("beamref merge --json " + shard + "?").json(),
                    bench.read(shard + "1/merged.json"));
}

TEST_CASE("a game of release 1.0.0 gets its ending") {
  const Workbench bench;
  const std::string rows = bench.ok(std::string(fetch_runs) + "beamref report suite --format csv").out;
  CHECK_HAS(rows, ",cleared,turn-limit,fewer-turns\n");
  CHECK_HAS(bench.ok("beamref report tournament --format csv").out, ",fault,fault,forfeit\n");
}
