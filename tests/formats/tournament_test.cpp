#include <cstdint>
#include <set>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("every pairing plays the same maps, and the standings add up") {
  const Workbench bench;
  const Ran ran =
      bench.ok("beamref tournament random greedy actor --rounds 2 --max-turns 60 --no-sandbox --out run");
  CHECK_HAS(ran.out, "greedy wins the tournament");
  CHECK_HAS(ran.out, "each row against each column");
  const auto cases = bench.cases("run");
  REQUIRE(cases.size() == 3 * 28);
  std::set<std::string> maps;
  std::int64_t points = 0;
  for (const auto& played : cases) {
    maps.insert(text_of(played.at("map")));
    if (played.at("winner") == "greedy") points += played.at("points").as_int64();
  }
  CHECK(maps.size() == 28);
  const auto greedy = bench.ok("beamref report run --json").json().at("bots").at(1);
  CHECK(greedy.at("points") == points);
  CHECK(greedy.at("sets_won") == 4);
  CHECK(greedy.at("elo_low").as_double() > 0);
}

TEST_CASE("a gauntlet plays only the first bot's pairings") {
  const Workbench bench;
  bench.ok("beamref tournament greedy random actor random --gauntlet --max-turns 2 --no-sandbox --out run");
  CHECK(bench.cases("run").size() == 3 * 14);
  for (const auto& played : bench.cases("run")) CHECK(played.at("bots").at(0) == "greedy");
}

TEST_CASE("the first bot of a gauntlet gains nothing by playing more cases") {
  const Workbench bench;
  const auto summary = bench
                           .ok("beamref tournament actor greedy 'actor exit:0@2' 'actor exit:0@2' --gauntlet "
                               "--no-sandbox --json")
                           .json();
  CHECK(summary.at("bots").at(0).at("points").as_int64() > summary.at("bots").at(1).at("points").as_int64());
  CHECK(summary.at("winner") == "greedy");
  CHECK_HAS(text_of(summary.at("conclusion")), "actor beats 2 of its 3 opponents");
}

TEST_CASE("a tournament is sandboxed by default") {
  need_sandbox();
  const Workbench bench;
  const std::string run = "beamref tournament \"actor append:$PWD/escaped\" random --max-turns 2 --json";
  const auto bot = bench.ok(run).json().at("bots").at(0);
  CHECK(bot.at("faults") == 0);
  CHECK(bot.at("think_seconds").as_double() > 0);
  CHECK_FALSE(fs::exists(bench.path() / "escaped"));
  bench.ok(run + " --no-sandbox");
  CHECK(fs::exists(bench.path() / "escaped"));
}

TEST_CASE("broken entries forfeit, are named, and stop nobody") {
  const std::string option = GENERATE("", "--lenient");
  const Workbench bench;
  bench.write("unbuilt.c", "not C\n");
  bench.write("unstarted", "#!/nowhere\n");
  const Ran ran = bench.ok(
      "beamref tournament unbuilt.c random ./unstarted 'mute=actor append:tries hang' ./absent actor "
      "--no-sandbox "
      "--max-turns 4 --move-time 20ms --startup-time 100ms --out run " +
      option);
  for (const std::string name : {"unbuilt", "unstarted", "mute", "absent"}) {
    CHECK_HAS(bench.ok("beamref report run").out, name + " never gave a valid move and forfeited");
  }
  CHECK_HAS(ran.err, "unbuilt.c:1:1: error");
  CHECK(bench.ok("wc -l < tries").out == "4\n");
  CHECK(bench.ok("beamref report run --json").json().at("bots").at(1).at("points").as_int64() >= 4 * 900);
}

TEST_CASE("resume --add plays only the newcomer's pairings") {
  const std::string options = GENERATE(" --no-sandbox --max-turns 20 --seed 1 --rounds 2",
                                       " --no-sandbox --max-turns 20 --seed 1 --gauntlet");
  const Workbench bench;
  bench.ok("beamref tournament random actor greedy random --out whole" + options);
  bench.ok("beamref tournament random actor --out run" + options +
           "; tail -n +2 run/run.jsonl | sort > before");
  bench.ok("beamref resume run --add greedy && beamref resume run --add random");
  const auto unnumbered = [&](const char* run) {
    auto cases = bench.cases(run);
    for (auto& played : cases) played.at("case") = nullptr;
    return cases;
  };
  CHECK(std::ranges::is_permutation(unnumbered("run"), unnumbered("whole")));
  CHECK(bench.ok("sort run/run.jsonl | comm -13 - before").out.empty());
  const std::string log = bench.read("run/run.jsonl");
  CHECK_HAS(bench.expect(2, "beamref resume run --add gredy").err, "Did you mean 'greedy'?\n");
  CHECK_HAS(bench.expect(2, "beamref resume run --add 'actor exit:3'").err, "is not added");
  CHECK(bench.read("run/run.jsonl") == log);
  CHECK_HAS(bench.expect(2, "beamref match random random --out match; beamref resume match --add greedy").err,
            "needs a tournament");
}

TEST_CASE("a machine that cannot build an entry does not change a result") {
  const Workbench bench;
  bench.ok("beamref new cpp . && ln -s $(type -P beamref) .");
  const std::string run = "./beamref tournament bot.cpp random --max-turns 4 --no-sandbox ";
  bench.ok(run + "--shard 1/2 --out able && PATH=/nowhere " + run + "--shard 2/2 --out unable");
  CHECK_HAS(bench.expect(2, "beamref merge able unable --out merged").err, "whether bot could be built");

  const auto forfeited = bench.cases("unable");
  bench.ok("sed -i '4,$d' able/run.jsonl unable/run.jsonl");
  const std::string log = bench.read("able/run.jsonl");
  CHECK_HAS(bench.expect(2, "PATH=/nowhere ./beamref resume able").err, "g++");
  CHECK(bench.read("able/run.jsonl") == log);
  bench.ok("echo // mended >> bot.cpp; beamref resume unable");
  CHECK(bench.cases("unable") == forfeited);
}

TEST_CASE("a tournament in which nobody can play is refused before any case") {
  const Workbench bench;
  CHECK_HAS(bench.expect(2, "beamref tournament ./absent 'actor exit:3' --no-sandbox --out run").err,
            "no bot can play");
  CHECK_FALSE(fs::exists(bench.path() / "run"));
}

TEST_CASE("bots that tie share a place") {
  const Ran ran = Workbench().ok("beamref tournament greedy a=actor b=actor --no-sandbox | tr -s ' '");
  CHECK_HAS(ran.out, "\n 2 a 0 0 ");
  CHECK_HAS(ran.out, "\n 2 b 0 0 ");
}

TEST_CASE("an entry that never moves is marked, and leaves the others' ratings as they were") {
  const Workbench bench;
  const std::string run = "beamref tournament greedy random actor --max-turns 40 --no-sandbox ";
  const auto without = bench.ok(run + "--json").json().at("bots");
  CHECK_HAS(bench.ok(run + "'dead=actor exit:1' --out run | tr -s ' '").out, " - - forfeited\n");
  const auto with = bench.ok("beamref report run --json").json().at("bots");
  for (const int bot : {0, 1, 2}) {
    for (const char* key : {"elo", "elo_low", "elo_high"})
      CHECK(with.at(bot).at(key) == without.at(bot).at(key));
  }
  CHECK(with.at(3).at("elo").is_null());
  CHECK(bench.ok("beamref resume run --anchor random --json").json().at("bots").at(1).at("elo_high") == 0);
  CHECK_HAS(bench.expect(2, run + "--anchor gredy").err, "Did you mean 'greedy'?");
}

TEST_CASE("the default maps follow from the entries, and from the format") {
  const Workbench bench;
  const auto first_map = [&](const std::string& bots) {
    bench.ok("rm -rf run; beamref tournament --max-turns 2 --no-sandbox --out run random " + bots);
    return bench.cases("run").front().at("map");
  };
  CHECK(first_map("greedy") == first_map("renamed=greedy"));
  CHECK(first_map("greedy") != first_map("actor"));
  CHECK(first_map("greedy") != first_map("greedy --knockout"));
}

TEST_CASE("a Swiss and a knockout resume exactly, and refuse to be sharded") {
  const std::string format = GENERATE("--swiss", "--knockout");
  const Workbench bench;
  const std::string run =
      "beamref tournament a=actor greedy random b=actor c=greedy --max-turns 16 --no-sandbox " + format;
  bench.ok(run + " --out whole --jobs 1");
  for (const std::string lines : {"2,$", "16,$", "40,$", "9"}) {
    bench.ok("rm -rf run; cp -a whole run; sed -i '" + lines +
             "d' run/run.jsonl; beamref report run; beamref resume run --jobs 3");
    CHECK(bench.cases("run") == bench.cases("whole"));
  }
  CHECK_HAS(bench.expect(2, run + " --shard 1/2 --out shard").err, "cannot be split with --shard");
  CHECK_FALSE(fs::exists(bench.path() / "shard"));
}

TEST_CASE("a knockout is seeded from an earlier run's standings") {
  const Workbench bench;
  const std::string quick = " --max-turns 60 --no-sandbox ";
  bench.ok("beamref tournament ./absent random 'poor=actor exit:0@2' greedy --out league" + quick);
  const auto seeds = [&](const std::string& words) {
    std::string names;
    const auto summary =
        bench.ok("beamref tournament --knockout --seeded-by league --json " + words + quick).json();
    for (const auto& bot : summary.at("bots").as_array()) names += text_of(bot.at("name")) + " ";
    return names;
  };
  CHECK(seeds("") == "greedy random poor ");
  CHECK(seeds("--top 2") == "greedy random ");
  CHECK(seeds("new=actor poor=random greedy") == "greedy poor new ");
  bench.ok("sed -i '$d' league/run.jsonl");
  CHECK_HAS(bench.expect(2, "beamref tournament --knockout --seeded-by league").err, "Unfinished");
}

TEST_CASE("a final is played by the bots of its league, though their files and the cache are gone") {
  const Workbench bench;
  bench.write("entry/run.sh", "#!/bin/sh\nexec actor\n");
  bench.ok(
      "BEAMREF_CACHE=$PWD/first beamref tournament entry random --max-turns 2 --no-sandbox --out league");
  bench.ok(
      "rm -r entry; BEAMREF_CACHE=$PWD/second beamref tournament --knockout --seeded-by league --max-turns "
      "2 "
      "--no-sandbox --out final");
  CHECK_LACKS(bench.ok("beamref report final").out, "forfeit");
}
