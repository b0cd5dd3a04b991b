// `solve` and the search bot, as users run them.
#include "support/workbench.hpp"

namespace beamref::testing {
namespace {

// The attacker needs one shot, and the Target can put that off by stepping aside.
std::string corner_position() {
  std::string text = "10 10\nA\nb0 . . . . . . . . t1\n* * * * * * * * * .\n";
  for (int row = 2; row < 10; ++row) text += "* * * * * * * * * *\n";
  return text;
}

TEST_CASE("solve starts with the defender, unless told otherwise", "[solver]") {
  const Workbench bench;
  bench.write("corner.txt", corner_position());
  const auto turns = [&](const std::string& options) {
    return bench.ok("beamref solve corner.txt --json " + options).json().at("turns");
  };
  CHECK(turns("") == 4);
  CHECK(turns("--position --to-move defender") == 4);
  CHECK(turns("--to-move attacker") == 1);
  CHECK(turns("--max-turns 3") == 3);
  CHECK(bench.ok("beamref solve corner.txt --position --json").out ==
        "{\"exact\": true, \"turns\": 1, \"moves\": \"0r\"}\n");
  CHECK_HAS(bench.ok("beamref solve corner.txt").out, "clears the board in 4 turns.\n1d 0r");
}

TEST_CASE("solve gives bounds when its time runs out", "[solver]") {
  const Workbench bench;
  const std::string solve = "beamref solve $SOURCE/maps/14-large.txt --time 50ms --memory 1M --jobs 2";
  const auto bounds = bench.ok(solve + " --json").json();
  CHECK(bounds.at("exact") == false);
  CHECK((bounds.at("at_least").as_int64() >= 2 && bounds.at("at_most") == 300));
  CHECK_HAS(bench.ok(solve).out, "Not solved");
}

TEST_CASE("solve refuses bad input", "[solver]") {
  const Workbench bench;
  std::string no_beam = corner_position();
  bench.write("no-beam.txt", no_beam.replace(no_beam.find("b0"), 2, "."));
  CHECK_HAS(bench.expect(2, "beamref solve no-beam.txt --position").err, "no Beam robot");
  CHECK_HAS(bench.expect(2, "beamref solve $SOURCE/maps/01-small.txt --time soon").err, "--time");
}

TEST_CASE("the search bot draws every case with itself", "[solver]") {
  const auto summary =
      Workbench()
          .ok("beamref match 'search --nodes 300' 'search --nodes=300' --cases 4 --reuse --json")
          .json();
  CHECK(summary.at("bots").at(0).at("draws") == 4);
}

// The fingerprint of the search. It must change with the search or its weights, and with no compiler or
// machine.
TEST_CASE("the search bot's games are the same everywhere", "[solver]") {
  CHECK(Workbench().ok("beamref suite 'search --nodes 200' 'search --nodes 100' --json").json().at("turns") ==
        730);
}

TEST_CASE("a rung of the ladder is a bot by its name, and beats one further down", "[solver]") {
  const auto bots = Workbench().ok("beamref match rung6 rung1 --cases 20 --seed 1 --json").json().at("bots");
  CHECK(bots.at(0).at("name") == "rung6");
  CHECK(bots.at(0).at("wins").as_int64() >= 15);
}

TEST_CASE("the search bot plays in the sandbox", "[solver]") {
  need_sandbox();
  const auto summary =
      Workbench().ok("beamref match 'search --nodes 1000' random --cases 3 --sandbox --json").json();
  CHECK((summary.at("bots").at(0).at("wins") == 3 && summary.at("bots").at(0).at("faults") == 0));
}

TEST_CASE("the search bot takes a time, and refuses what it does not know", "[solver]") {
  const Workbench bench;
  bench.write("corner.txt", corner_position());
  const std::string search = BUILD_DIR "/bots/search";
  CHECK(bench.ok(search + " --time 5ms < corner.txt").out == "0 r\n");
  CHECK_HAS(bench.ok(search + " --help").out, "--nodes N");
  for (const char* options : {" --nodes 0", " --nodes", " -x", " --time 5", " --depth 3", " 1000"}) {
    CHECK_HAS(bench.expect(2, search + options + " < corner.txt").err, "usage: search");
  }
}

}  // namespace
}  // namespace beamref::testing
