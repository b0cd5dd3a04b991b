#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("runs lists a folder's runs with their notes, and last names the newest") {
  const Workbench bench;
  CHECK_HAS(bench.expect(2, "beamref report last").err, "there is none");
  bench.ok(
      "beamref match greedy random --note $'first \\e[2J try' && beamref suite random greedy --out sets/one "
      "&&"
      "touch -d '1 hour ago' beamref-runs/*/run.jsonl && mkdir damaged && echo x > damaged/run.jsonl &&"
      "touch -d '2 hours ago' damaged/run.jsonl");
  const auto runs = bench.ok("beamref runs --json").json().as_array();
  REQUIRE(runs.size() == 3);
  CHECK_HAS(text_of(runs[0].at("conclusion")), "not the header");
  CHECK(runs[1].at("note") == "first \x1b[2J try");
  CHECK(runs[2].at("run") == "sets/one");
  const Ran ran = bench.ok("beamref runs");
  CHECK_HAS(ran.out, "first \\x1b[2J try");
  CHECK_HAS(ran.out, "greedy beats random");
  CHECK(bench.ok("beamref report last --json").json().at("run") == "sets/one");
  CHECK_HAS(bench.ok("beamref replay last 14 && beamref resume last").out, "Case 14, large");
}

TEST_CASE("runs do not show in git status, and hide nothing else") {
  const Ran ran = Workbench().ok(
      "git init -q; mkdir mine; touch mine/notes\n"
      "for out in '' '--out cup' '--out mine'; do beamref match greedy random $out >/dev/null; done\n"
      "mkdir scribe; printf '#!/bin/sh\\necho hi > diary\\nexec actor\\n' > scribe/run.sh\n"
      "beamref match ./scribe random --no-keep >/dev/null; test -s beamref-runs/written/scribe/diary &&\n"
      "git status --short --untracked-files=all");
  CHECK_LACKS(ran.out, "beamref-runs");
  CHECK_LACKS(ran.out, "cup");
  CHECK_HAS(ran.out, "mine/notes");
}

TEST_CASE("a run with --no-keep leaves nothing behind, and names no folder") {
  const Workbench bench;
  CHECK(bench.ok("beamref match greedy random --no-keep --json").json().at("run").is_null());
  CHECK_LACKS(bench.expect(1, "beamref regress random greedy --no-keep").out, "beamref replay");
  CHECK(bench.ok("find . $TMPDIR -mindepth 1").out.empty());
  CHECK_HAS(bench.expect(2, "beamref match greedy random --no-keep --out run").err,
            "--no-keep or --out, not both");
}
