#include <fmt/format.h>

#include "log/log_writer.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

constexpr const char* await_cases =
    "until [ $(cat run/run.jsonl 2>/dev/null | wc -l) -ge 3 ]; do sleep 0.01; done\n";

constexpr const char* endless_run =
    "beamref match actor random --cases 1000000000 --max-turns 4 --jobs 1 --out run >/dev/null & pid=$!\n";

}  // namespace

TEST_CASE("resume gives the cases of an unbroken run, from any folder") {
  const auto [command, signal] =
      GENERATE(table<std::string, std::string>({{"suite", "INT"},
                                                {"match --cases 20", "KILL"},
                                                {"regress --max-cases 20", "KILL"},
                                                {"tournament greedy --no-sandbox", "TERM"}}));
  const Workbench bench;
  // With $STARTS set, the run cannot end before the signal.
  bench.write("bot",
              "#!/bin/sh\n[ -z \"$STARTS\" ] || { echo >> $STARTS; [ $(wc -l < $STARTS) -le 10 ]; } || "
              "exec actor hang\nexec actor\n");
  const std::string run =
      "beamref " + command + " ./bot random --max-turns 20 --jobs 2 --move-time 5min --game-time 5min ";
  const int code = bench.run(run + "--out whole").code;
  const Ran broken = bench.run("STARTS=$PWD/starts " + run + "--out run & pid=$!\n" + await_cases + "kill -" +
                               signal + " $pid; wait $pid");
  if (signal != "KILL") {
    CHECK(broken.code == 130);
    CHECK_HAS(broken.err, "beamref resume run");
  }
  CHECK(bench.cases("run").size() < bench.cases("whole").size());
  CHECK(bench.ok("beamref report run --json").json().at("finished") == false);
  bench.expect(code, "run=$PWD/run; cd /; beamref resume $run");
  CHECK(bench.cases("run") == bench.cases("whole"));
}

TEST_CASE("a log cut at any byte of its last records loses only the record that was cut") {
  const Workbench bench;
  bench.ok("beamref match actor random --cases 4 --max-turns 4 --jobs 1 --out whole");
  const std::string log = bench.read("whole/run.jsonl");
  std::vector<std::size_t> ends;
  for (std::size_t end = log.find('\n'); end != std::string::npos; end = log.find('\n', end + 1))
    ends.push_back(end);
  for (std::size_t cut = ends[2]; cut <= log.size(); ++cut) {
    INFO("cut at " << cut);
    bench.write("run/run.jsonl", log.substr(0, cut));
    const auto kept = std::ranges::count_if(ends, [&](std::size_t end) { return end <= cut; }) - 1;
    {
      LogWriter writer(bench.path() / "run");
      const LogReader reader(bench.path() / "run");
      REQUIRE(reader.case_count() == kept);
      writer.continue_from(reader);
    }
    REQUIRE(bench.read("run/run.jsonl") == log.substr(0, ends[kept] + 1));
    const bool is_near_an_end =
        std::ranges::any_of(ends, [&](std::size_t end) { return cut + 1 >= end && cut <= end + 2; });
    if (cut % 97 != 0 && !is_near_an_end) continue;
    bench.write("run/run.jsonl", log.substr(0, cut));
    bench.ok("beamref resume run");
    REQUIRE(bench.cases("run") == bench.cases("whole"));
  }
}

TEST_CASE("a full disk is the referee's failure, and the run can be resumed") {
  const Workbench bench;
  bench.ok("beamref match greedy random --cases 30 --out whole");
  CHECK_HAS(bench.expect(2, "ulimit -f 16; beamref match greedy random --cases 30 --out run").err,
            "beamref resume run");
  CHECK_FALSE(bench.cases("run").empty());
  bench.ok("beamref resume run");
  CHECK(bench.cases("run") == bench.cases("whole"));
  CHECK_HAS(bench.expect(2, "beamref report run > /dev/full").err, "No space left");
}

TEST_CASE("two processes cannot write one run, but any may read it") {
  const Ran ran = Workbench().expect(
      2, std::string(endless_run) + await_cases +
             "beamref report run; beamref resume run; code=$?; kill $pid; wait; exit $code");
  CHECK_HAS(ran.out, "Unfinished");
  CHECK_HAS(ran.err, "another process is writing");
}

TEST_CASE("the lock is on a regular file, which a network file system shares") {
  const Workbench bench;
  bench.ok("beamref match actor random --out run");
  CHECK_HAS(bench.expect(2, "flock run/.run.lock beamref resume run").err, "another process is writing");
  bench.expect(2, "mkdir other; beamref resume other");
  CHECK(list_folder(bench.path() / "other").empty());
}

TEST_CASE("a run stops when its log is taken from it, and saves the cases if it can") {
  const auto [edit, cause, is_rescued] = GENERATE(table<std::string, std::string, bool>({
      {"sed -i -e '' run/run.jsonl", "was replaced during the run", true},
      {"rm run/run.jsonl", "was deleted or moved during the run", true},
      {"mv run gone; rm -r gone", "was deleted or moved during the run", false},
      {"truncate -s 0 run/run.jsonl", "was changed by another program during the run", false},
  }));
  const Workbench bench;
  const Ran ran = bench.expect(
      2, fmt::format("{}{}head -n 3 run/run.jsonl > before; {}; wait $pid", endless_run, await_cases, edit));
  CHECK_HAS(ran.err, cause);
  CHECK_LACKS(ran.err, "cases are kept");
  CHECK(fs::exists(bench.path() / "run/rescued.jsonl") == is_rescued);
  if (is_rescued)
    bench.ok(
        "mv run/rescued.jsonl run/run.jsonl && head -n 3 run/run.jsonl | cmp - before && beamref report run");
}

TEST_CASE("a log that is not understood is refused and left as it is") {
  const auto [edit, cause] = GENERATE(table<std::string, std::string>({
      {"sed -i '1s/\"format\":2/\"format\":3/' $log", "run.jsonl:1: the log has format 3"},
      {"sed -i 1d $log", "run.jsonl:1: this is not the header"},
      {"sed -i '3s/\"games\"/games/' $log", "run.jsonl:3: this is not valid JSON"},
      {"sed -i '3s/\"tier\":\"small/&er/' $log", "run.jsonl:3: \"tier\""},
      {"sed -i '3s/\"case\":2/\"case\":9/' $log", "run.jsonl:3: this run has no case 9"},
      {"truncate -s 9M $log", "run.jsonl:5: the line is longer than the limit"},
  }));
  const Workbench bench;
  bench.ok("beamref match actor random --cases 3 --jobs 1 --out run; log=run/run.jsonl; " + edit);
  const std::string log = bench.read("run/run.jsonl");
  for (const std::string command : {"report run", "resume run", "merge run --out other"}) {
    CHECK_HAS(bench.expect(2, "beamref " + command).err, cause);
  }
  CHECK(bench.read("run/run.jsonl") == log);
  CHECK_FALSE(fs::exists(bench.path() / "other"));
}

TEST_CASE("a log that an editor or another tool has saved reads the same") {
  const std::string edit = GENERATE("s/$/\\r/", "1s/^/\\xef\\xbb\\xbf/", "G", "s/\":/\": /g", "2p");
  const Workbench bench;
  const std::string report = bench.ok("beamref match greedy random --cases 3 --out run").out;
  CHECK(bench.ok("sed -i '" + edit + "' run/run.jsonl; beamref report run").out == report);
}

TEST_CASE("two versions of a bot never count as one") {
  const std::string bot = GENERATE("./bot.sh", "'sh bot.sh'");
  const Workbench bench;
  bench.write("bot.sh", "#!/bin/sh\nexec actor sleep:5@1\n");
  bench.expect(
      130,
      fmt::format(
          "beamref match {} random --cases 9999 --max-turns 4 --out run & pid=$!\n{}"
          "sed -i 's/actor/actor remark:new/' bot.sh; lines=$(wc -l < run/run.jsonl)\n"
          "until [ $(wc -l < run/run.jsonl) -gt $((lines + 8)) ]; do sleep 0.01; done; kill $pid; wait $pid",
          bot, await_cases));
  CHECK_LACKS(bench.read("run/run.jsonl"), " new");
  bench.ok("sed -i '1s/9999/3/; 2,$d' run/run.jsonl; beamref resume run");
  CHECK(bench.cases("run").size() == 3);
  CHECK_LACKS(bench.read("run/run.jsonl"), " new");
}

TEST_CASE("a run in a folder whose name is not UTF-8 has a valid log, and resumes") {
  const Workbench bench;
  bench.ok(
      R"(mkdir $'\x8c\xf5'; cd $'\x8c\xf5'; cp $(type -P actor) $'b\xff'; beamref match $'./b\xff' random --cases 2 --out ../run)");
  const auto whole = bench.cases("run");
  bench.ok("iconv -f UTF-8 -t UTF-8 run/run.jsonl && sed -i '$d' run/run.jsonl && beamref resume run");
  CHECK(bench.cases("run") == whole);
}
