#include <fmt/format.h>

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Independent of the referee's own flood fill.
int robots_reached(const Board& board, Square square, std::vector<bool>& seen) {
  if (board.at(square) == Cell::wall || seen[square]) return 0;
  seen[square] = true;
  int robots = is_robot(board.at(square)) ? 1 : 0;
  for (const Direction direction : all_directions)
    robots += robots_reached(board, square + step(direction), seen);
  return robots;
}

}  // namespace

TEST_CASE("generated maps keep the contest's promises") {
  for (const Tier tier : all_tiers) {
    const TierRules& rules = rules_of(tier);
    for (int seed = 0; seed < 300; ++seed) {
      const Board board = generate_map(tier, seed);
      const auto walls = std::ranges::count(state_text(board, Role::defender), '*');
      REQUIRE(walls * 100 >= 19 * rules.side * rules.side);
      REQUIRE(walls * 100 <= 23 * rules.side * rules.side);
      REQUIRE(board.robots(Role::attacker).bits == (1U << rules.beams) - 1);
      REQUIRE(board.robots(Role::defender).bits == ((1U << rules.targets) - 1) << rules.beams);
      std::vector<bool> seen(square_count);
      REQUIRE(robots_reached(board, board.square_of(0), seen) == rules.beams + rules.targets);
    }
  }
}

TEST_CASE("the shipped maps are what their seeds give, on this compiler too") {
  const Workbench bench;
  for (int number = 1; number <= cases_in_set; ++number) {
    bench.ok(fmt::format("beamref map new --tier {1} --seed {0} | cmp - $SOURCE/maps/{0:02}-{1}.txt", number,
                         rules_of(tier_in_set(number - 1)).name));
  }
}

TEST_CASE("a map as people save it gives the same board") {
  const std::string edit = GENERATE("s/$/\\r/", "1s/^/\\xef\\xbb\\xbf/", "s/ /\\t/g", "s/ /,/g",
                                    "s/.*/  \\U&  /", "G", "2d", "1i# mine", "3s/$/ # top row/");
  const Workbench bench;
  bench.ok("sed '" + edit +
           "' $SOURCE/maps/01-small.txt > 地図.txt; beamref match random random --map 地図.txt --out run");
  CHECK(text_of(bench.cases("run")[0].at("map")) == bench.ok("cat $SOURCE/maps/01-small.txt").out);
}

TEST_CASE("a bad map is refused with its line and cause") {
  const auto [edit, message] = GENERATE(table<std::string, std::string>({
      {"d", "map.txt: the map is empty"},
      {"1s/.*/9 10/", "map.txt:1: the size is 9 by 10"},
      {"1s/.*/10x10/", "map.txt:1: expected the width and the height"},
      {"2s/.*/Z/", "map.txt:2: the role is A or D"},
      {"4s/ [^ ]*$//", "map.txt:4: this row has 9 cells"},
      {"4s/[.]/?/", "map.txt:4: unknown cell '?'"},
      {"s/t3/t31/", "'t31' is over 30"},
      {"s/t3/t0/", "ID 0 is used twice"},
      {"s/t[34]/./g", "no Target"},
      {"s/b[012]/./g", "no Beam robot"},
      {"s/[.]/*/g", "all robots must be connected"},
      {"$d", "the map ends after 9 rows"},
      {"$p", "map.txt:13: there are more rows"},
      {"s/./&\\x00/g", "save it as UTF-8"},
  }));
  const Workbench bench;
  bench.ok("sed '" + edit + "' $SOURCE/maps/01-small.txt > map.txt");
  CHECK_HAS(bench.expect(1, "beamref map check map.txt").err, message);
  CHECK_HAS(bench.expect(2, "beamref match random random --map map.txt").err, message);
  CHECK_FALSE(fs::exists(bench.path() / "beamref-runs"));
}

TEST_CASE("an endless map is refused at its limit") {
  CHECK_HAS(Workbench().expect(1, "beamref map check /dev/zero").err, "limit of 64 KiB");
}

TEST_CASE("the shared maps are read alike, or refused", "[.shared]") {
  const Workbench bench;
  const fs::path maps = shared_folder() / "maps";
  bench.ok(
      fmt::format("beamref match random random --map {}/example.txt --out one; beamref suite random random "
                  "--maps {}/same --out all",
                  maps.string(), maps.string()));
  REQUIRE(bench.cases("all").size() == 6);
  for (const auto& played : bench.cases("all")) CHECK(played.at("map") == bench.cases("one")[0].at("map"));
  REQUIRE(list_folder(maps / "refused").size() == 9);
  for (const fs::path& file : list_folder(maps / "refused")) {
    CHECK_HAS(bench.expect(1, "beamref map check " + file.string()).err, file.string() + ":");
  }
}

TEST_CASE("a map may have no-break and full-width spaces") {
  const Workbench bench;
  bench.ok("beamref map new > plain; sed '3,6s/ /\u3000/g; 7,$s/ /\u00a0/g' plain > wide");
  bench.ok("for map in plain wide; do beamref match random random --map $map --out $map.run || exit; done");
  CHECK(bench.cases("wide.run") == bench.cases("plain.run"));
}
