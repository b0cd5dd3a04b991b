// What can be seen of the page without a browser. tests/page/ has the rest.
#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>
#include <boost/json/parse.hpp>

#include "game/state_reader.hpp"
#include "report/narration.hpp"
#include "support/text.hpp"
#include "support/workbench.hpp"
#include "tui/corridor.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

namespace json = boost::json;

constexpr std::size_t megabyte = 1'000'000;

json::value data_of(const std::string& page) {
  const std::size_t start = page.find("{\"run\":");
  return json::parse(page.substr(start, page.find("</script>", start) - start));
}

json::array unpacked(const json::value& packed) {
  const std::string text = text_of(packed);
  std::string bytes(text.size(), '\0');
  bytes.resize(boost::beast::detail::base64::decode(bytes.data(), text.data(), text.size()).first);
  std::string lines(16 * megabyte, '\0');
  boost::beast::zlib::z_params buffers{
      .next_in = bytes.data(), .avail_in = bytes.size(), .next_out = lines.data(), .avail_out = lines.size()};
  boost::system::error_code error;
  boost::beast::zlib::inflate_stream().write(buffers, boost::beast::zlib::Flush::sync, error);
  lines.resize(buffers.total_out);
  json::array values;
  for (const std::string_view line : lines_of(lines)) values.push_back(json::parse(line));
  return values;
}

}  // namespace

TEST_CASE("a set's page has every case and stays under 1 MB, however much its bots write") {
  const Workbench bench;
  // It packs badly, and differs from turn to turn.
  bench.write("noisy", R"(#!/usr/bin/env python3
import base64, os, re, sys
for size in sys.stdin:
    letter = "b" if next(sys.stdin).strip() == "A" else "t"
    board = "".join(next(sys.stdin) for _ in range(int(size.split()[1])))
    print(base64.b64encode(os.urandom(150)).decode(), file=sys.stderr, flush=True)
    print(re.search(letter + "([0-9]+) ?", board)[1], "u", flush=True)
)");
  bench.ok("beamref suite a=./noisy b=./noisy --reuse --out run");
  const std::string page = bench.read("run/report.html");
  CHECK(page.size() < megabyte);
  const json::array cases = unpacked(data_of(page).at("cases"));
  CHECK(cases.size() == 14);
  for (const json::value& played : cases) CHECK(played.at_pointer("/games/0/notes").as_array().size() > 1);

  const json::array alone = unpacked(data_of(bench.ok("beamref replay run 14 --html -").out).at("cases"));
  CHECK(text_of(alone[0].at_pointer("/games/0/notes/0/2")).size() == 201);
}

TEST_CASE("a better move that goes nowhere is called a pass") {
  Playback game(parse_map(corridor_map()), 0, {"a", "b"}, 4);
  const auto target = static_cast<std::uint8_t>(*game.start().robots(Role::defender));
  game.add_turn(Move{target, Direction::left}, {}, nullptr);
  game.add_analysis({{.given_away = 2, .proven = true, .better = Move{target, Direction::up}}});
  CHECK(mistake_text(game, 1) ==
        "Gave away 2 turns. Better was 12 u, a pass: t12 is blocked that way, and stays.");
}

TEST_CASE("a page's commands do not name the home folder") {
  const Workbench bench;
  bench.ok("HOME=$PWD beamref match greedy random --out 'my run'");
  CHECK(data_of(bench.read("my run/report.html")).at_pointer("/run/folder") == "~/'my run'");
}

TEST_CASE("the page comes from the log alone") {
  const Workbench bench;
  bench.ok("beamref match greedy random --cases 50 --out run");
  CHECK(bench.ok("beamref report run --format html").out == bench.read("run/report.html"));
}

TEST_CASE("a page that cannot be written costs no result") {
  const Workbench bench;
  bench.write("meddler/run.sh", "#!/bin/sh\nmkdir -p \"$RUN/report.html/taken\"\nexec actor\n");
  const Ran ran = bench.ok("RUN=$PWD/run beamref match greedy ./meddler --out run --json");
  CHECK_HAS(ran.err, "no page was made: cannot write run/report.html");
  CHECK(ran.json().at("cases") == 1);
  CHECK(bench.cases("run").size() == 1);
  CHECK_LACKS(bench.ok("beamref report run").out, "To watch the games");
}
