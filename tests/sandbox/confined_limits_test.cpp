#include "sandbox/confined.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("a confined bot that multiplies is stopped") {
  need_sandbox();
  for (const std::string& user : users()) {
    const Ran ran = Confined(user).beamref(
        0, "match 'bots/actor fork-bomb:10@2' random --sandbox --memory 64G --move-time 20s");
    CHECK_HAS(ran.out, "more than 256 processes and threads");
  }
}

TEST_CASE("a confined bot gets no CPU on its opponent's turn") {
  need_sandbox();
  for (const std::string& user : users()) {
    const Confined bench(user);
    bench.write("spinner",
                "#!/bin/bash\nbash -c 'while :; do :; done' & spinner=$!\necho 3 u; cat >/dev/null\n"
                "kill -9 $spinner; wait; times >&2\n");
    const auto seconds_spun = [&](const std::string& option) {
      bench.beamref(0, "match ./spinner 'bots/actor sleep:600' --max-turns 2 --lenient " + option);
      const std::string times =
          text_of(bench.cases("run")[0].at("games").at(1).at("notes").at(0).at("stderr"));
      return std::stod(times.substr(times.rfind("\n0m") + 3));
    };
    CHECK(seconds_spun("--sandbox") < 0.06);
    CHECK(seconds_spun("--no-sandbox --no-limits") > 0.06);
  }
}

TEST_CASE("a confined bot's scratch files count as its memory") {
  need_sandbox();
  const Confined bench;
  bench.write("hoarder",
              "#!/bin/sh\necho 3 u; for n in 1 2 3 4 5; do head -c 30M /dev/zero > $n; done; sleep 5\n");
  CHECK_HAS(bench.beamref(0, "match ./hoarder random --sandbox --memory 100M").out, "memory by hoarder");
}

TEST_CASE("scratch files count, and are removed, without a name or far down") {
  need_sandbox();
  const std::string acts = GENERATE("file-unlinked:15@2 file-unlinked:15@2",
                                    "file-mapped:15@2 file-mapped:15@2", "file-nested:15@2");
  INFO(acts);
  const Workbench bench;
  const auto report = [&](const std::string& options) {
    return bench
        .ok("ulimit -n 1024; beamref match 'a=actor " + acts +
            " sleep:300@3' b=actor --sandbox --max-turns 6 " + options + " && [ -z \"$(ls $TMPDIR)\" ]")
        .out;
  };
  CHECK_HAS(report("--memory 24M"), "memory by a");
  CHECK_LACKS(report("--memory 48M --reuse"), " by a");
}

TEST_CASE("a confined bot that fails at start-up is told about --allow") {
  need_sandbox();
  const Confined bench;
  bench.write("wrapper", "#!/bin/sh\nexec " + (bench.path() / "bots/actor").string() + "\n");
  CHECK_HAS(bench.beamref(2, "match ./wrapper random --sandbox").out, "--allow PATH");
  bench.beamref(0, "match ./wrapper random --sandbox --allow bots");
}
