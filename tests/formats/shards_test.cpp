#include "formats/shards.hpp"

#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

boost::json::value outcome_of(const Ran& ran) {
  boost::json::value summary = ran.json();
  summary.as_object().erase("run");
  for (auto& bot : summary.at("bots").as_array()) {
    for (const char* timing : {"think_seconds", "slowest_move_seconds", "peak_memory_bytes"})
      bot.as_object().erase(timing);
  }
  return summary;
}

}  // namespace

TEST_CASE("every case is in exactly one shard") {
  for (const int count : {1, 2, 7, 14, 50}) {
    std::vector<int> times(43);
    for (int index = 1; index <= count; ++index) {
      const Shard shard{index, count};
      int cases = 0;
      for (std::int64_t number = next_in_shard(shard, 0); number <= 43;
           number = next_in_shard(shard, number), ++cases) {
        CHECK(shard_of(number, count) == index);
        ++times[number - 1];
      }
      CHECK(cases_in_shard(shard, 43) == cases);
    }
    CHECK(times == std::vector(43, 1));
  }
}

TEST_CASE("merged shards are the run of one machine") {
  const auto [command, code] =
      GENERATE(table<std::string, int>({{"suite greedy random", 0},
                                        {"tournament greedy random actor ./absent --no-sandbox", 0},
                                        {"regress random greedy --max-cases 90", 1},
                                        {"regress 'actor mischief:9 say:oops hang exit:3 raise:11 pad:5000' "
                                         "actor --move-time 100ms --memory 64M",
                                         1}}));
  const Workbench bench;
  const std::string run = "beamref " + command + " --max-turns 40 --json ";
  const Ran whole = bench.expect(code, run + "--out whole");
  for (const int shard : {1, 2, 3}) bench.ok(fmt::format("{0} --shard {1}/3 --out part{1}", run, shard));
  const Ran merged = bench.expect(code, "beamref merge part3 part1 part2 part1 --json --out merged");
  CHECK(bench.cases("merged").size() == bench.cases("whole").size());
  if (command.find("mischief") != std::string::npos) return;
  CHECK(outcome_of(merged) == outcome_of(whole));
  CHECK(bench.cases("merged") == bench.cases("whole"));
}

TEST_CASE("merge refuses other runs and names what is missing") {
  const Workbench bench;
  bench.ok(
      "run() { beamref suite greedy \"$@\"; }; run random --out whole; run random --shard 1/2 --out one;"
      "run random --shard 2/2 --move-time 1s --out quick; run random=actor --shard 2/2 --out other");
  CHECK_HAS(bench.expect(2, "beamref merge one quick --out merged").err, "move_time");
  CHECK_HAS(bench.expect(2, "beamref merge one other --out merged").err, "the version of random");
  const Ran ran = bench.expect(2, "beamref merge one one --out merged");
  CHECK_HAS(ran.err, "missing 7 cases");
  CHECK_HAS(ran.err, "shard 2/2");
  CHECK_FALSE(fs::exists(bench.path() / "merged"));
  bench.ok("beamref merge one --partial --out merged && beamref resume merged");
  CHECK(bench.cases("merged") == bench.cases("whole"));
}

TEST_CASE("merge names the files by which two shards' bots differ") {
  const Workbench bench;
  bench.write("bot/run.sh", "#!/bin/sh\nexec actor\n");
  bench.ok(
      "for k in 1 2; do beamref match ./bot random --cases 2 --max-turns 2 --shard $k/2 --out part$k "
      "> bot/$k.txt; done");
  const std::string refusal = bench.expect(2, "beamref merge part1 part2").err;
  CHECK_HAS(refusal, "the version of bot, by 1.txt.");
}
