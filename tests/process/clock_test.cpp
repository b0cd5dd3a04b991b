#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Four games to a core, of four moves each.
std::int64_t timeouts(const std::string& act) {
  const Workbench bench;
  const Ran ran = bench.ok(
      "beamref match 'a=actor " + act + "' 'b=actor " + act +
      "' --cases 8 --jobs $((4 * $(nproc) > 8 ? 8 : 4 * $(nproc))) --max-turns 8 --move-time 50ms --out run");
  std::int64_t count = 0;
  for (const auto& played : bench.cases("run")) {
    for (const auto& game : played.at("games").as_array()) {
      if (game.at("fault").is_null()) continue;
      CHECK(game.at("fault").at("kind") == "timeout");
      ++count;
    }
  }
  return count;
}

}  // namespace

TEST_CASE("waiting for a core costs a bot nothing", "[alone]") {
  const std::string act = GENERATE("burn:20", "burn-thread:20", "burn-child:20", "burn:10 sleep:15");
  INFO(act);
  CHECK(timeouts(act) == 0);
}

TEST_CASE("a bot's own time counts however it is spent", "[alone]") {
  const std::string act = GENERATE("burn:80", "sleep:80", "burn-thread:80", "burn-child:80",
                                   "burn-two-cores:40", "burn:40 sleep:60");
  INFO(act);
  CHECK(timeouts(act) == 16);
}

TEST_CASE("what a bot computes on its opponent's turn is charged to neither") {
  const Ran ran =
      Workbench().ok("beamref match 'actor ponder@1' 'actor burn:60' --max-turns 8 --move-time 100ms --json");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  CHECK(ran.json().at("bots").at(1).at("faults") == 0);
}

TEST_CASE("the first move has an allowance, and the game has a budget") {
  const Workbench bench;
  CHECK_LACKS(
      bench.ok("beamref match 'actor sleep:300@1' actor --move-time 100ms --game-time 200ms --max-turns 4")
          .out,
      "timeout");
  CHECK_HAS(bench.ok("beamref match 'actor sleep:30' actor --game-time 100ms").out,
            "used up its 100ms for the game");
}

TEST_CASE("suspending a run costs nobody a game") {
  // The first is what Ctrl-Z does, and the second what a scheduler does.
  const std::string whom = GENERATE("$run", "$run $(cat pids)");
  const Workbench bench;
  const Ran ran = bench.ok(
      "beamref match 'actor append:pids@1 sleep:20' 'actor append:pids@1 burn:20' --max-turns 30 --move-time "
      "200ms --json & run=$!\n"
      "until [ -s pids ]; do sleep 0.01; done\n"
      "for round in 1 2; do sleep 0.1; stopped=\"" +
      whom + "\"; kill -STOP $stopped; sleep 0.6; kill -CONT $stopped; done 2>/dev/null; wait $run");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  CHECK(ran.json().at("bots").at(1).at("faults") == 0);
}

TEST_CASE("a bot gets one core, and two runs take different ones", "[alone]") {
  const Workbench bench;
  bench.write("bot",
              "#!/bin/sh\ngrep Cpus_allowed_list /proc/self/status | cut -f2 > core-$1; exec actor hang@2\n");
  bench.ok(
      "beamref match './bot a' random --move-time 1min & first=$!; until [ -s core-a ]; do sleep 0.01; done\n"
      "beamref match './bot b' random --max-turns 1; kill $first; wait; true");
  CHECK(bench.read("core-a").find_first_of(",-") == std::string::npos);
  if (bench.ok("nproc").out != "1\n") CHECK(bench.read("core-a") != bench.read("core-b"));
}
