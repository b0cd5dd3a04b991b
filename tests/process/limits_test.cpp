#include <cstdint>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// A bot behind a wrapper script, with a child that has left its session. It notes every process in `pids`.
constexpr const char* clinging_bot =
    "#!/bin/sh\necho $$ >> $WORK/pids\nactor append:pids@1 daemon:pids@1 sleep:30@1 \"$@\"\n";

constexpr const char* require_all_gone =
    "\n[ $(wc -l < pids) -ge 3 ] || exit 90\n"
    "alive() { for pid in $(cat pids); do grep -qs 'State:.[RSDT]' /proc/$pid/status && return; done; false; "
    "}\n"
    "for tenth in $(seq 10); do alive || [ -n \"$(ls $TMPDIR)\" ] || exit $code; sleep 0.1; done; exit 91";

}  // namespace

TEST_CASE("nothing outlives a game") {
  const std::string acts = GENERATE("", "exit:1@2", "hang@2", "hang@end");
  const Workbench bench;
  bench.write("bot", clinging_bot);
  bench.ok("beamref match '. " + acts + "' random --move-time 100ms --max-turns 6; code=$?" +
           require_all_gone);
}

TEST_CASE("nothing outlives the referee") {
  const auto [kill, code] = GENERATE(table<std::string, int>({{"-INT $run", 130},
                                                              {"-TERM $run", 130},
                                                              {"-HUP $run", 130},
                                                              {"-KILL $run", 137},
                                                              {"-KILL -$run", 137},
                                                              {"-INT -$run", 130}}));
  const Workbench bench;
  bench.write("bot", clinging_bot);
  bench.expect(code,
               "set -m; beamref suite '. hang@2' random --move-time 1min & run=$!\n"
               "until [ $(cat pids | wc -l) -ge 3 ]; do sleep 0.01; done; sleep 0.1; kill " +
                   kill + "; wait $run; code=$?" + require_all_gone);
}

TEST_CASE("a closed output pipe ends the run") {
  const Workbench bench;
  bench.write("bot", clinging_bot);
  bench.expect(130,
               "beamref suite '. hang@2' random --move-time 1min | { head -1; "
               "until [ $(cat pids | wc -l) -ge 3 ]; do sleep 0.01; done; }; "
               "code=${PIPESTATUS[0]}" +
                   std::string(require_all_gone));
}

TEST_CASE("a signal that reaches the bots first is not their crash") {
  const Workbench bench;
  bench.expect(
      130,
      "beamref match 'actor append:pids@2 hang@2' random --max-turns 4 --move-time 1min --out run & run=$!\n"
      "until [ -s pids ]; do sleep 0.01; done; kill $(cat pids) $run; wait $run");
  CHECK(bench.cases("run").empty());
}

TEST_CASE("the memory limit covers a bot with its children") {
  const std::string acts = GENERATE("hog:300@2", "hog-child:60@2 hog-child:60@2 hog-child:60@2 hang@2",
                                    "hog-child:300@2 sleep:20");
  const Workbench bench;
  bench.ok("beamref match 'actor " + acts + "' actor --memory 150M --move-time 10s --out run");
  const auto games = bench.cases("run")[0].at("games");
  for (const auto& game : games.as_array()) CHECK(game.at("fault").at("kind") == "memory");
}

TEST_CASE("a bot under the memory limit plays on, and its peak is reported") {
  const std::string option = GENERATE("", "--reuse");
  const auto bot = Workbench()
                       .ok("beamref match 'actor hog:100@1' actor --memory 150M --json " + option)
                       .json()
                       .at("bots")
                       .at(0);
  CHECK(bot.at("faults") == 0);
  CHECK(bot.at("peak_memory_bytes").as_int64() >> 20 >= 100);
  CHECK(bot.at("peak_memory_bytes").as_int64() >> 20 < 120);
}

TEST_CASE("a small bot's peak is its own, and not its keeper's") {
  const Workbench bench;
  bench.write("bot",
              "#!/bin/sh\necho 0 u; while read -r line; do :; done\n"
              "while read -r name kib _; do [ $name != VmHWM: ] || echo $kib >> $PEAKS; done "
              "< /proc/self/status\n");
  const auto summary =
      bench.ok("PEAKS=$PWD/peaks beamref match ./bot random --max-turns 2 --lenient --cases 3 --json").json();
  const std::int64_t reported = summary.at("bots").at(0).at("peak_memory_bytes").as_int64() / 1024;
  const std::int64_t own = std::stol(bench.ok("sort -n peaks | tail -1").out);
  CHECK(reported > own / 2);
  CHECK(reported < own + own / 8);
}

TEST_CASE("memory that children share counts once, and memory taken after the game not at all") {
  const std::string acts = GENERATE("hog:100@1 child@1 child@1 sleep:50", "hog:300@end", "hog:151@end");
  CHECK_LACKS(Workbench().ok("beamref match 'actor " + acts + "' actor --memory 150M --max-turns 4").out,
              "memory by");
}

TEST_CASE("200 jobs work, or are refused before any game") {
  const Workbench bench;
  if (std::stoi(bench.ok("ulimit -Hn").out) >= 4096) {
    const auto summary =
        bench.ok("ulimit -Sn 1024; beamref match actor actor --cases 200 --jobs 200 --max-turns 20 --json")
            .json();
    CHECK(summary.at("cases") == 200);
    CHECK(summary.at("bots").at(0).at("faults") == 0);
  }
  CHECK_HAS(bench.expect(2, "ulimit -n 256; beamref match actor actor --cases 200 --jobs 200 --out run").err,
            "fewer --jobs");
  CHECK_FALSE(fs::exists(bench.path() / "run"));
}

TEST_CASE("running out of descriptors is the referee's failure, and no bot's") {
  const Workbench bench;
  // The leak check would need a descriptor too.
  const Ran ran = bench.expect(
      2,
      "ASAN_OPTIONS=detect_leaks=0 beamref match actor random --cases 100000 --out run & run=$!\n"
      "until [ $(cat run/run.jsonl | wc -l) -ge 3 ]; do sleep 0.01; done; prlimit "
      "--pid $run --nofile=4:4; wait $run");
  CHECK_HAS(ran.err, "beamref resume run");
  CHECK(bench.cases("run").size() >= 2);
  CHECK_LACKS(bench.read("run/run.jsonl"), "\"kind\"");
}
