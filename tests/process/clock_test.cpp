#include <cstdint>
#include <sstream>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Four games to a core, of four moves each.
std::int64_t timeouts(const std::string& act, const std::string& limit = "50ms") {
  const Workbench bench;
  bench.ok(
      "beamref match 'a=actor " + act + "' 'b=actor " + act +
      "' --cases 8 --jobs $((4 * $(nproc) > 8 ? 8 : 4 * $(nproc))) --max-turns 8 --out run --move-time " +
      limit);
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

// The game in which the first bot defends, and so has the odd turns.
boost::json::value second_game(const std::string& arguments) {
  const Workbench bench;
  bench.ok("beamref match --out run " + arguments);
  return json_lines(bench.path() / "run/run.jsonl").at(1).at("games").at(1);
}

std::int64_t micros_of_turn(const boost::json::value& game, int turn) {
  std::istringstream times(text_of(game.at("turn_us")));
  std::int64_t micros = -1;
  for (; turn > 0; --turn) REQUIRE(times >> micros);
  return micros;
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

TEST_CASE("short threads and children are not charged for their waits", "[alone]") {
  const std::string act = GENERATE("burn-threads:60@2", "burn-children:60@2", "burn-orphans:60@2");
  INFO(act);
  CHECK(timeouts(act, "150ms") == 0);
}

TEST_CASE("no way of spending time hides it from the clock") {
  const std::string act =
      GENERATE("never-reap burn-children:200@2", "burn-orphans:200@2", "sleep-threads:2000@2");
  INFO(act);
  const auto game = second_game("'actor " + act + "' actor --max-turns 4 --move-time 100ms");
  REQUIRE(game.at("fault").is_object());
  CHECK(game.at("fault").at("kind") == "timeout");
}

TEST_CASE("a hundred spinning threads are charged in full") {
  const auto game =
      second_game("'actor spin-threads:100@2 burn:4@2 log-cpu@2' actor --max-turns 3 --move-time 1min");
  const std::int64_t used = std::stoi(text_of(game.at("notes").at(0).at("stderr")));
  CHECK(micros_of_turn(game, 3) / 1000 >= used * 9 / 10);
}

TEST_CASE("a longer move after many quick ones is charged what it took") {
  const auto game = second_game("'actor burn:0.3 burn:2@20 burn:2@41 burn:2@62' actor --max-turns 130");
  for (const int move : {20, 41, 62}) CHECK(micros_of_turn(game, 2 * move - 1) >= 2300);
}

TEST_CASE("a bot cannot compute on its opponent's turn") {
  const std::string opponent = GENERATE("sleep:100", "sleep:500@4");
  const std::string spinner = GENERATE("", "setsid");
  INFO(opponent << " " << spinner);
  const Workbench bench;
  bench.write(
      "bot",
      "#!/bin/bash\n" + spinner +
          " bash -c 'while :; do :; done' & spinner=$!\n"
          "actor; read ran rest < /proc/$spinner/schedstat; kill -9 $spinner; echo $((ran / 1000)) >&2\n");
  const auto micros_unpaid = [&](const std::string& option) {
    bench.ok("rm -rf run; beamref match ./bot 'actor " + opponent + "' --max-turns 10 --out run " + option);
    const auto game = json_lines(bench.path() / "run/run.jsonl").at(1).at("games").at(1);
    std::int64_t micros = std::stoi(text_of(game.at("notes").at(0).at("stderr")));
    for (int turn = 1; turn < 10; turn += 2) micros -= micros_of_turn(game, turn);
    return micros;
  };
  const std::int64_t unpaid = micros_unpaid("");
  CHECK(unpaid < 40'000);
  CHECK(micros_unpaid("--no-limits") > std::max<std::int64_t>(2 * unpaid, 10'000));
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
      "beamref match 'actor append:'$WORK'/pids@1 sleep:20' 'actor append:'$WORK'/pids@1 burn:20' "
      "--max-turns 30 --move-time "
      "200ms --json & run=$!\n"
      "until [ -s pids ]; do sleep 0.01; done\n"
      "for round in 1 2; do sleep 0.1; stopped=\"" +
      whom + "\"; kill -STOP $stopped; sleep 0.6; kill -CONT $stopped; done 2>/dev/null; wait $run");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  CHECK(ran.json().at("bots").at(1).at("faults") == 0);
}

TEST_CASE("a bot gets one core, and two runs take different ones", "[alone]") {
  const Workbench bench;
  bench.write(
      "bot",
      "#!/bin/sh\ngrep Cpus_allowed_list /proc/self/status | cut -f2 > $WORK/core-$1; exec actor hang@2\n");
  bench.ok(
      "beamref match './bot a' random --jobs 1 --move-time 1min & first=$!; until [ -s core-a ]; do sleep "
      "0.01; done\n"
      "beamref match './bot b' random --jobs 1 --max-turns 1; kill $first; wait; true");
  CHECK(bench.read("core-a").find_first_of(",-") == std::string::npos);
  if (bench.ok("nproc").out != "1\n") CHECK(bench.read("core-a") != bench.read("core-b"));
}

TEST_CASE("a bot may have limits of its own, which a resumed run keeps") {
  const auto [act, odds, fault] = GENERATE(table<std::string, std::string, std::string>(
      {{"sleep:200@2", "--move-time old=5s --move-time 50ms", "timeout"},
       {"sleep:200@2", "--game-time 50ms --game-time old=5s", "timeout"},
       {"hog:60@2 sleep:50@2", "--memory new=30M --move-time old=3s", "memory"}}));
  const Workbench bench;
  const Ran ran = bench.ok("beamref match 'new=actor " + act + "' 'old=actor " + act +
                           "' --max-turns 4 --out run " + odds);
  CHECK_HAS(ran.out, "; for old, ");
  bench.ok("sed -i 2d run/run.jsonl");
  for (const std::string& report : {ran.out, bench.ok("beamref resume run").out}) {
    CHECK_HAS(report, fault + " by new");
    CHECK_LACKS(report, " by old");
  }
}

TEST_CASE("odds on the command line leave the config file's limit for the others") {
  const Workbench bench;
  bench.write("beamref.ini", "move-time = 300ms\nmove-time = old=400ms\n");
  const auto report = [&](const std::string& option) {
    return bench.ok("beamref match new=actor old=actor --max-turns 2 --move-time " + option).out;
  };
  CHECK_HAS(report("old=500ms"), "Limits: 300ms a move");
  CHECK_HAS(report("old=500ms"), "for old, 500ms a move");
  CHECK_HAS(report("600ms"), "Limits: 600ms a move");
}

TEST_CASE("a bot that replays another's input has that one's limits, or none") {
  const Workbench bench;
  bench.ok("beamref match new=actor old=actor --max-turns 4 --move-time 50ms --move-time old=5s --out run");
  const std::string replay = "beamref replay run 1 --bot 'actor sleep:200@2' --as ";
  CHECK_HAS(bench.run(replay + "new").all(), "within 50ms");
  CHECK_LACKS(bench.ok(replay + "old").all(), "within");
  CHECK_LACKS(bench.ok(replay + "new --no-limits").all(), "within");
}

TEST_CASE("a limit for a bot that is not there is refused") {
  CHECK_HAS(Workbench().expect(2, "beamref match greedy random --move-time old=1s").err,
            "no bot is named 'old'; the bots are greedy, random");
}

TEST_CASE("the option --no-limits lets a bot take its time") {
  const Ran ran = Workbench().ok(
      "beamref match 'actor sleep:100 hog:40@1' actor --max-turns 4 --move-time 10ms --game-time 10ms "
      "--memory 20M "
      "--no-limits --json");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
}
