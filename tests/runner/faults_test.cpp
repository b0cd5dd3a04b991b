#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("each fault has its kind, turn and cause, and forfeits the case") {
  struct Row {
    std::string acts;
    const char* kind;
    const char* cause;
  };
  const Row row =
      GENERATE(Row{"say:oops@2", "bad-reply", "\"oops\" is not ID DIRECTION"},
               Row{"say:@2", "bad-reply", "no blank ones"}, Row{"\"say:b0 u@2\"", "bad-reply", "not b3"},
               Row{"pad:4097@2", "bad-reply", "limit of 4096 bytes"},
               Row{"flood-out:200@2", "bad-reply", "limit of 4096 bytes"},
               Row{"\"say:99 u@2\"", "illegal-move", "names no robot"},
               Row{"hang@2", "timeout", "check that it flushes"},
               Row{"burn:9000@2", "timeout", "no reply within 200ms"},
               Row{"partial:3@2 hang@2", "timeout", "\"3\" with no newline"},
               Row{"exit:7@2", "crash", "exited with code 7"}, Row{"exit:0@2", "crash", "it must loop"},
               Row{"raise:11@2", "crash", "SIGSEGV"}, Row{"raise:9@2", "crash", "SIGKILL"},
               Row{"partial:3@2 exit:1@2", "crash", "unfinished line \"3\""},
               Row{"close:1@2 hang@2", "crash", "closed its output"},
               Row{"child@1 exit:1@2", "crash", "exited with code 1"});
  const Workbench bench;
  const Ran ran = bench.ok("beamref match 'bad=actor log:last-words@2 " + row.acts +
                           "' good=actor --move-time 200ms --out run");
  INFO(ran.out);
  const auto played = bench.cases("run").at(0);
  CHECK(played.at("winner") == "good");
  for (const int game : {0, 1}) {
    const auto& fault = played.at("games").at(game).at("fault");
    CHECK(fault.at("bot") == "bad");
    CHECK(fault.at("kind") == row.kind);
    CHECK(fault.at("turn") == 4 - game);
    CHECK(played.at("games").at(game).at("turns") == 3 - game);
    CHECK_HAS(text_of(fault.at("detail")), row.cause);
  }
  CHECK_HAS(ran.out, std::string("case 1, game 2, turn 3: ") + row.kind + " by bad");
  CHECK_HAS(ran.out, "stderr| last-words");
}

TEST_CASE("what is no fault") {
  const std::string acts = GENERATE("pad:4096", "remark:thinking", "close:2@1", "flood-err:200@2",
                                    "exit:9@end", "flood-out:200@end");
  const Workbench bench;
  const Ran ran =
      bench.ok("beamref match 'actor " + acts + "' actor --max-turns 6 --move-time 20s --json --out run");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  CHECK(bench.read("run/run.jsonl").size() < 16'000);
}

TEST_CASE("a bot that never reads times out once its pipe is full") {
  const Workbench bench;
  const Ran ran =
      bench.ok("beamref match 'yes 20 u' actor --map $SOURCE/maps/14-large.txt --move-time 100ms");
  CHECK_HAS(ran.out, "stopped reading its input");
  CHECK_HAS(ran.out, "names a robot of the other side");
}

TEST_CASE("if both bots fault, nobody scores") {
  const auto summary = Workbench().ok("beamref match 'actor exit:1@2' 'actor exit:1@2' --json").json();
  CHECK(summary.at("winner").is_null());
  CHECK(summary.at("bots").at(0).at("points") == 0);
  CHECK(summary.at("bots").at(1).at("faults") == 1);
}

TEST_CASE("with --lenient a fault is reported and play goes on") {
  const auto [acts, kind] = GENERATE(table<std::string, std::string>({{"say:oops@2", "bad-reply"},
                                                                      {"pad:40000@2", "bad-reply"},
                                                                      {"exit:1@2", "crash"},
                                                                      {"hang@2", "timeout"}}));
  const Workbench bench;
  bench.ok("beamref match 'actor " + acts + "' actor --lenient --max-turns 8 --move-time 100ms --out run");
  const auto played = bench.cases("run").at(0);
  CHECK(played.at("winner").is_null());
  CHECK(played.at("games").at(1).at("turns") == 8);
  CHECK(text_of(played.at("games").at(1).at("fault").at("kind")) == kind);
  CHECK_FALSE(played.at("games").at(1).as_object().contains("later_faults"));
}

TEST_CASE("stderr and remarks are kept with their turn, and a bot can finish its log") {
  const Workbench bench;
  bench.ok(
      "beamref match 'actor log:second@2 remark:hm@3 sleep:50@end log:bye@end' actor --max-turns 8 --out "
      "run");
  const auto notes = bench.cases("run").at(0).at("games").at(1).at("notes");
  REQUIRE(notes.as_array().size() == 3);
  CHECK(notes.at(0) == boost::json::value{{"turn", 3}, {"stderr", "second\n"}});
  CHECK(notes.at(1).at("turn") == 5);
  CHECK_HAS(text_of(notes.at(1).at("reply")), " hm");
  CHECK(notes.at(2) == boost::json::value{{"turn", 7}, {"stderr", "bye\n"}});
}

TEST_CASE("a bot that cannot be launched is an error before any game") {
  const auto [bot, cause] =
      GENERATE(table<std::string, std::string>({{"./absent", "there is no file"},
                                                {"gredy", "Did you mean 'greedy'"},
                                                {"./plain", "chmod +x"},
                                                {"./headless", "#!/bin/sh"},
                                                {"./orphan", "interpreter in its #! line is missing"},
                                                {"./empty", "no one obvious program"}}));
  const Workbench bench;
  bench.write("orphan", "#!/nowhere\n");
  bench.ok("mkdir empty; echo true | tee plain > headless; chmod +x headless");
  CHECK_HAS(bench.expect(2, "beamref suite greedy " + bot).err, cause);
  CHECK_FALSE(fs::exists(bench.path() / "beamref-runs"));
}

TEST_CASE("a bot that never gives a valid move is a broken set-up, not a result") {
  const std::string command = GENERATE("match", "suite", "suite --lenient", "regress");
  const Workbench bench;
  const Ran ran = bench.expect(2, "beamref " + command + " greedy 'sh absent.sh' --out run");
  CHECK_HAS(ran.err, "gave no valid move");
  CHECK_HAS(ran.out, "absent.sh");
  CHECK_LACKS(ran.out, "beats");
  CHECK(bench.ok("beamref report run --json").json().at("winner").is_null());
}

TEST_CASE("with --reuse a process is kept until it faults or leaves something behind") {
  const auto [acts, launches] = GENERATE(
      table<std::string, std::string>({{"", "1\n"}, {"say:oops@3", "3\n"}, {"\"also:0 u@2\"", "6\n"}}));
  const Workbench bench;
  bench.ok("beamref match 'actor append:pids@1 " + acts + "' actor --reuse --jobs 1 --cases 3 --max-turns 4");
  CHECK(bench.ok("wc -l < pids").out == launches);
}
