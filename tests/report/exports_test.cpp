#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("names and bots' output stay text in every format") {
  const Workbench bench;
  const std::string live =
      bench
          .ok(R"(beamref match $'=1+1,"<b>|*x*\e[31m=actor "log:]]>\e[2J\xff" "say:<i>\e[2J&\xff@2"' @two=random --out run)")
          .all();
  const auto report = [&](const std::string& format) {
    return bench.ok("beamref report run --format " + format + " | tee out").out;
  };
  CHECK_LACKS(live, "\033");
  for (const char* format : {"text", "json", "csv", "markdown", "junit"}) {
    CHECK_LACKS(report(format), "\033");
    bench.ok("iconv -f UTF-8 -t UTF-8 out run/run.jsonl");
  }
  CHECK(bench.ok("beamref report run --json").json().at("bots").at(0).at("name") == "=1+1,\"<b>|*x*\033[31m");

  report("csv");
  CHECK(bench
            .ok("python3 -c 'import csv; [row] = csv.DictReader(open(\"out\")); print(row[\"bot_1\"], "
                "row[\"winner\"], row[\"fault_1\"])'")
            .out == "'=1+1,\"<b>|*x*\\x1b[31m '@two bad-reply\n");

  const std::string markdown = report("markdown");
  CHECK_HAS(markdown, "&lt;b&gt;\\|\\*x\\*");
  CHECK_LACKS(markdown, "<i>");

  report("junit");
  CHECK_HAS(bench
                .ok("python3 -c 'import xml.etree.ElementTree as t; "
                    "print(t.parse(\"out\").find(\".//failure\").text)'")
                .out,
            "<i>\\x1b[2J&");
}

TEST_CASE("JUnit carries a regression test's verdict") {
  const Workbench bench;
  bench.expect(
      1,
      "beamref regress greedy random --reuse --out pass && beamref regress random greedy --reuse --out fail");
  CHECK_HAS(bench.ok("beamref report pass --format junit").out, "failures=\"0\"");
  CHECK_HAS(bench.ok("beamref report fail --format junit").out, "<failure message=\"FAIL: random is worse");
}

TEST_CASE("a report from the log equals the live one") {
  const std::string command = GENERATE("suite greedy random", "regress greedy random --reuse",
                                       "tournament greedy random actor --no-sandbox");
  const Workbench bench;
  const std::string live = bench.ok("beamref " + command + " --max-turns 30 --json --out run").out;
  CHECK(bench.ok("beamref report run --format json").out == live);
  for (const char* format : {"text", "csv", "markdown", "junit"})
    CHECK_HAS(bench.ok(std::string("beamref report run/run.jsonl --format ") + format).out, "greedy");
  bench.ok(
      "sed -i '2,$d' run/run.jsonl; for format in text json csv markdown junit; do beamref report run "
      "--format $format || exit; done");
}
