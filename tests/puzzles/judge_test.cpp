#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("a right solution is accepted, whatever its spacing") {
  const std::string puzzle = GENERATE("snakes", "sensor-robot");
  const std::string option = has_sandbox() ? "--sandbox" : "";
  CHECK_HAS(Workbench().ok(fmt::format("beamref puzzle {0} --judge 'solution {0}' {1}", puzzle, option)).out,
            "accepted: 32 cases");
}

TEST_CASE("the judge catches each usual slip, at every seed") {
  const std::string solution =
      GENERATE("snakes optional-snakes", "snakes optional-ladders", "snakes no-snakes",
               "sensor-robot swapped", "sensor-robot moves-after-turning", "sensor-robot smaller-y",
               "sensor-robot smaller-x", "sensor-robot x-first", "sensor-robot first-visited",
               "sensor-robot last-visited", "sensor-robot no-start");
  const Workbench bench;
  for (int seed = 1; seed <= 5; ++seed) {
    const Ran ran = bench.expect(1, fmt::format("beamref puzzle {} --judge 'solution {}' --seed {}",
                                                solution.substr(0, solution.find(' ')), solution, seed));
    for (const char* part : {"wrong answer on case", "Input:", "Expected output:", "Its output:"})
      CHECK_HAS(ran.out, part);
  }
}

TEST_CASE("the judge tells the failures apart") {
  const auto [solution, verdict] =
      GENERATE(table<std::string, std::string>({{"sleep 60", "timeout"},
                                                {"sh -c \"solution snakes; exit 3\"", "crash"},
                                                {"sh -c \"solution snakes; exec sleep 60 >&-\"", "timeout"},
                                                {"actor hog:300@end", "memory"},
                                                {"yes", "wrong answer"}}));
  const Ran ran = Workbench().expect(
      1, "beamref puzzle snakes --move-time 300ms --startup-time 300ms --memory 100M --judge '" + solution +
             "'");
  CHECK(ran.out.starts_with(verdict + " on case 1 of 32"));
}
