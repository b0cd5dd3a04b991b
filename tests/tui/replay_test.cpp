#include <fmt/format.h>

#include "support/workbench.hpp"
#include "tui/corridor.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// The actor, with all that it reads kept in a file for each seed.
constexpr const char* spy = "#!/bin/sh\ntee \"$WORK/received-$BEAMREF_SEED\" | actor \"$@\"\n";

std::string seed_in(const Ran& ran) {
  const std::size_t start = ran.err.find('=') + 1;
  return ran.err.substr(start, ran.err.find('\n', start) - start);
}

}  // namespace

TEST_CASE("replay prints both games in a pipe, and one turn on request") {
  const Workbench bench;
  bench.write("map", corridor_map());
  bench.ok("beamref match 'a=actor remark:hello log:pondering@1' b=greedy --map map --max-turns 6 --out run");
  const Ran all = bench.ok("beamref replay run 1");
  CHECK_HAS(all.out, "Game 1: a attacks, b defends");
  CHECK_HAS(all.out,
            "b1 is blocked going left, and stays at 0, 0. Reply: 1 l hello\n      stderr| pondering");
  CHECK_HAS(all.out, "b destroyed the last Target on turn 2.");
  const Ran one = bench.ok("beamref replay run/run.jsonl 1 --game 2 --turn 1");
  CHECK_HAS(one.out, "  0 b1T12  .  .");
  CHECK_HAS(one.out, "t12 goes left to 1, 0.");
  CHECK_LACKS(one.out, "Game 1");
}

TEST_CASE("replay passes on no control character of a bot's") {
  const Workbench bench;
  bench.ok(R"(beamref match $'actor remark:\e[2J log:\e]0;x\a say:\e[1m@2' greedy --out run)");
  const Ran ran =
      bench.ok(R"(beamref replay run 1; beamref replay run 1 --bot $'actor log:\e[3J say:\e[4m')");
  CHECK_HAS(ran.out, "\\x1b[2J");
  CHECK_HAS(ran.out, "\\x1b[3J");
  CHECK(ran.all().find_first_of("\033\a") == std::string::npos);
}

TEST_CASE("replay --input prints the bytes that the bot received, and its seed") {
  const std::string run = GENERATE("./spy random --tier large", "'./spy say:oops@3' random",
                                   "'./spy say:oops@2 hang@4' random --lenient --move-time 300ms");
  const Workbench bench;
  bench.write("spy", spy);
  bench.ok("beamref match " + run + " --max-turns 30 --out run");
  for (const std::string game : {"1", "2"}) {
    const Ran ran = bench.ok("beamref replay run 1 --input --game " + game);
    CHECK(ran.out == bench.read("received-" + seed_in(ran)));
  }
}

TEST_CASE("replay --input finds the bot by name, role, turn or fault") {
  const Workbench bench;
  bench.ok("beamref match a=actor b=actor --max-turns 10 --out run");
  CHECK_HAS(bench.ok("beamref replay run 1 --input --as b").err, "b as defender in game 1: 5 states");
  CHECK_HAS(bench.ok("beamref replay run 1 --input --as attacker --game 2").err, "b as attacker in game 2");
  const Ran until = bench.ok("beamref replay run 1 --input --turn 3 | wc -l");
  CHECK_HAS(until.err, "b as defender in game 1: 2 states");
  CHECK(until.out == "24\n");
  bench.ok("beamref match a=actor 'b=actor exit:1@5' --max-turns 9 --out early");
  CHECK_HAS(bench.ok("beamref replay early 1 --input").err, "a as attacker in game 1");
  bench.ok("beamref match 'a=actor exit:1@5' b=actor --max-turns 9 --out late");
  CHECK_HAS(bench.ok("beamref replay late 1 --input").err, "a as defender in game 2: 5 states");
}

TEST_CASE("replay --bot shows the first move that differs") {
  const Workbench bench;
  bench.ok("beamref match actor random --max-turns 12 --out run");
  // It takes the place of its namesake, and repeats itself only with the recorded seed.
  const Ran same = bench.ok("beamref replay run 1 --bot random");
  CHECK_HAS(same.out, "random as defender in game 1");
  CHECK_HAS(same.out, "No difference in 6 moves, up to turn 11.");
  CHECK_HAS(same.out, "No difference in 6 moves, up to turn 12.");

  const std::string changed = "beamref replay run 1 --game 1 --bot 'new=actor \"say:2 u why\"@3 log:hm@3'";
  const Ran differs = bench.ok(changed);
  CHECK_HAS(differs.out, "The first difference is on turn 6.");
  CHECK_HAS(differs.out, " r\nnew: 2 u why\nstderr| hm\n");
  CHECK_HAS(bench.ok(changed + " --turn 4").out, "No difference in 2 moves");
  CHECK_HAS(bench.ok("beamref replay run 1 --game 1 --bot 'actor hang@2' --move-time 50ms").out,
            "actor: a fault (timeout)");
}

TEST_CASE("replay --bot tells a fault that happens again from one that is mended") {
  const Workbench bench;
  bench.ok("beamref match 'actor exit:3@2' random --out run");
  CHECK_HAS(bench.ok("beamref replay run 1 --bot 'actor exit:3@2'").out,
            "The fault on turn 4 happens again.");
  CHECK_HAS(bench.ok("beamref replay run 1 --bot actor").out, "turn 4.\nrecorded: a fault (crash)\nactor: ");
  CHECK_HAS(bench.ok("beamref replay run 1 --bot frozen:actor").out, "The fault on turn 4 happens again.");
  bench.ok("beamref match 'actor say:oops@2' random --lenient --max-turns 8 --out lenient");
  CHECK_LACKS(bench.ok("beamref replay lenient 1 --bot 'actor say:oops@2'").out, "recorded:");
}

TEST_CASE("replay --bot takes the name that a built-in had in the run") {
  const Workbench bench;
  bench.ok("beamref match mine=greedy greedy=random --max-turns 20 --out run");
  for (const std::string name : {"mine", "frozen:greedy"})
    CHECK_LACKS(bench.ok("beamref replay run 1 --bot " + name).out, "first difference");
}

TEST_CASE("replay --bot is confined if the run was") {
  need_sandbox();
  const Workbench bench;
  bench.ok("beamref match actor random --sandbox --max-turns 4 --out run");
  const std::string rerun = "beamref replay run 1 --bot \"actor append:$PWD/trace\"";
  bench.ok(rerun + " && test ! -e trace");
  bench.ok(rerun + " --no-sandbox && test -s trace");
}

TEST_CASE("under --lenient the referee's moves are neither a bot's replies nor its mistakes") {
  const Workbench bench;
  bench.write("map", corridor_map());
  bench.ok(
      "beamref match 'a=actor say:oops@2 exit:1@3' b=actor --map map --lenient --max-turns 12 --out run");
  const std::string replay = "beamref replay run 1 --game 1 --analyse --turn ";
  CHECK_HAS(bench.ok(replay + "2").out, "Gave away");
  for (const std::string turn : {"4", "6", "8"}) {
    const std::string story = bench.ok(replay + turn).out;
    CHECK_HAS(story, turn == "4" ? "a: oops" : "a: no reply");
    CHECK_HAS(story, turn == "8" ? "Not asked. The referee moves for it: " : "\nThe referee moves for it: ");
    CHECK_LACKS(story, "Gave away");
  }
}

TEST_CASE("replay --analyse names the moves that gave turns away") {
  const Workbench bench;
  bench.write("map", corridor_map());
  bench.ok("beamref match a=actor b=greedy --map map --max-turns 6 --out run");
  const Ran ran = bench.ok("beamref replay run 1 --analyse --game 1");
  CHECK_HAS(ran.out, "stays at 0, 0.\n      Gave away 2 turns. Better was ");
  CHECK_HAS(ran.out, "Perfect play from the start takes 2 turns. a gave away ");
  CHECK_LACKS(ran.out, "estimate");
}

TEST_CASE("replay --analyse shows an estimate as one") {
  const Workbench bench;
  bench.ok("beamref match random random --tier large --max-turns 40 --out run");
  const Ran ran = bench.ok("beamref replay run 1 --analyse --time 100ms");
  CHECK_HAS(ran.out, "(an estimate; proven ");
  CHECK_HAS(ran.out, "~ marks an estimate");
}

TEST_CASE("the command that regress gives for a loss works") {
  const Workbench bench;
  bench.expect(1, "beamref regress random greedy --out 'my run' > report");
  CHECK_HAS(bench.ok("grep -o 'beamref replay.*' report | head -n 1 | sh").out, "greedy wins");
}

TEST_CASE("replay refuses bad usage and a record that is no game") {
  const Workbench bench;
  bench.ok("beamref match actor random --max-turns 4 --out run");
  const std::vector<std::pair<const char*, const char*>> rows{
      {"2", "no case 2"},
      {"x", "CASE"},
      {"1 --game 3", "--game"},
      {"1 --turn 5", "--turn"},
      {"1 --input --as nobody", "Give actor, random, attacker or defender"},
      {"1 --as actor", "goes with --input or --bot"},
      {"1 --time 1s", "goes with --analyse"},
      {"1 --input --bot actor", "not both"},
      {"1 --bot ./missing", "missing"},
      {"1 --html run/run.jsonl", "a run's record"},
      {"1 --html run", "not a regular file"},
      {"1 --html nowhere/page.html", "cannot write nowhere/page.html"}};
  for (const auto& [words, cause] : rows)
    CHECK_HAS(bench.expect(2, fmt::format("beamref replay run {}", words)).err, cause);
  bench.ok(R"(sed -i -E '2s/("moves": ?")[0-9]+/\129/' run/run.jsonl)");
  CHECK_HAS(bench.expect(2, "beamref replay run 1").err, "turn 1 moves robot 29");
}
