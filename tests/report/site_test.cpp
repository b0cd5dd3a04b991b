#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Each bot gives away its secret, and its folder, in another way.
void play_leaky_cup(const Workbench& bench) {
  const std::string loop =
      "#!/bin/bash\nwhile read w h; do read role; for ((y = 0; y < h; y++)); do read; done; ";
  bench.write("entries/talker/run.sh", loop + "echo SECRET-STDERR " + bench.path().string() +
                                           "/x >&2; echo 0 u SECRET-REMARK; done\n");
  bench.write("entries/babbler/run.sh", loop + "echo SECRET-REPLY; done\n");
  bench.write("entries/unbuilt/bot.c", "SECRET_SOURCE\n");
  bench.ok(
      "beamref tournament $PWD/entries/* $PWD/absent random --max-turns 4 --no-sandbox --seed 987654321 "
      "--out $PWD/cup");
}

// All of a site's text, with its packed parts unpacked.
std::string text_of_site(const Workbench& bench) {
  bench.write("unpack.py", R"py(import base64, pathlib, re, zlib
for file in sorted(pathlib.Path("site").rglob("*.*")):
    print(text := file.read_text())
    for packed in re.findall(r'(?:cases = |"rows":)"([^"]+)"', text):
        print(zlib.decompress(base64.b64decode(packed), -15).decode())
)py");
  return bench.ok("python3 unpack.py").out;
}

}  // namespace

TEST_CASE("a site has every game, and no output, source, path or seed unless the output is asked for") {
  const Workbench bench;
  play_leaky_cup(bench);
  bench.ok("beamref publish cup --out site --with-output");
  const std::string open = text_of_site(bench);
  for (const char* output : {"SECRET-STDERR", "SECRET-REMARK", "SECRET-REPLY"}) CHECK_HAS(open, output);
  CHECK_LACKS(open, "SECRET_SOURCE");
  CHECK_LACKS(open, bench.path().string());

  bench.ok(
      "echo example.org > site/CNAME; cp site/cases/0.js site/cases/99.js; beamref publish cup --out site");
  const std::string site = text_of_site(bench);
  for (int number = 1; number <= 10 * 14; ++number)
    CHECK_HAS(site, "{\"number\":" + std::to_string(number) + ",");
  CHECK_LACKS(site, "SECRET");
  CHECK_LACKS(site, "987654321");
  CHECK_LACKS(site, bench.path().string());
  CHECK(bench.read("site/CNAME") == "example.org\n");
}

TEST_CASE("publish overwrites nothing that is not its own, and keeps out of the run's folder") {
  const Workbench bench;
  bench.write("blog/index.html", "mine");
  bench.ok("beamref match greedy random --out run");
  CHECK_HAS(bench.expect(2, "beamref publish run --out blog").err, "is not from beamref publish");
  CHECK(bench.read("blog/index.html") == "mine");
  CHECK_HAS(bench.expect(2, "beamref publish run --out run").err, "a run's folder");
  CHECK_HAS(bench.expect(2, "beamref publish run").err, "--out DIR");
  CHECK_HAS(bench.expect(2, "beamref publish run --out blog/index.html").err, "cannot make");
}

TEST_CASE("publish refuses a tuning, whose result would give away the bot's command and files") {
  const Workbench bench;
  bench.write("bot/weights.txt", "room={1..9}\n");
  bench.write("bot/bot.ini", "run = actor\n");
  bench.run("beamref tune bot --file bot/weights.txt --cases 2 --confirm 2 --max-turns 2 --out run");
  CHECK_HAS(bench.expect(2, "beamref publish run --out site").err, "what a tuning finds");
  CHECK_FALSE(fs::exists(bench.path() / "site"));
}
