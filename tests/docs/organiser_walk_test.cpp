#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("the organiser's walk goes from a folder of zips to a published final") {
  need_sandbox();
  const Workbench bench;
  const Ran walk = bench.ok(
      R"(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$SOURCE/docs/contest.md" > walk.sh; bash -e walk.sh)");
  CHECK_HAS(walk.out, "Passed: 3 of 4 entries.");
  CHECK_HAS(walk.out, "dee never gave a valid move");

  const auto league = bench.ok("beamref report league --json").json();
  std::string names;
  for (const auto& bot : league.at("bots").as_array()) {
    names += text_of(bot.at("name")) + " ";
    CHECK(bot.at("faults") == 0);
  }
  CHECK(names == "ann bo dee greedy ");
  CHECK(league.at("cases") == 6 * 14);

  const auto last = bench.ok("beamref report final --json").json();
  CHECK(last.at("bots").at(0).at("name") == league.at("winner"));
  CHECK(last.at("bracket").at(0).at("ties").at(0).at("decided_by") == "bye");
  CHECK_HAS(bench.read("site/final/index.html"), text_of(last.at("conclusion")));
  CHECK_LACKS(bench.read("site/league/index.html"), bench.path().string());
}
