#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("a mistake gets a message that says what would work") {
  const auto [words, message] = GENERATE(table<std::string, std::string>({
      {"", "Commands:"},
      {"siute a b", "Did you mean 'suite'?"},
      {"map chek a", "Did you mean 'map check'?"},
      {"suite greedy", "Usage: beamref suite A B"},
      {"suite python3 bot.py random", "goes in quotes"},
      {"suite greedy random --movetime 1s", "Did you mean '--move-time'?"},
      {"suite greedy random -x", "no option -x"},
      {"suite greedy random --move-time 50",
       "--move-time: '50' is not a duration; give a number and a unit, such as 50ms"},
      {"suite greedy random --memory 512", "such as 512M"},
      {"suite greedy random --jobs 0", "from 1 to 1024"},
      {"suite greedy random --seed -1", "--seed: '-1' is not a whole number"},
      {"suite greedy random --seed", "--seed"},
      {"suite greedy random --out --json", "--out"},
      {"suite greedy random --shard 3/2", "from 1 to 2"},
      {"suite greedy random --maps nowhere", "not a folder with map files"},
      {"suite greedy random --config nowhere", "cannot open nowhere"},
      {"suite greedy random --out /dev/null/run", "cannot make the run's folder"},
      {"match greedy random --tier larg", "Did you mean 'large'?"},
      {"match greedy random --tier large --map x", "not both"},
      {"regress greedy random --elo 5 -5", "two rising numbers"},
      {"regress greedy random --elo 5", "two values"},
      {"report nowhere", "is not a run"},
      {"new pyhton here", "Did you mean 'python'?"},
  }));
  const Workbench bench;
  const Ran ran = bench.expect(2, "beamref " + words);
  CHECK_HAS(ran.err, message);
  CHECK(ran.out.empty());
  CHECK(list_folder(bench.path()).empty());
}

TEST_CASE("help, the man page and the completion agree") {
  const Workbench bench;
  CHECK_HAS(bench.ok("beamref --version").out, "beamref 1.");
  CHECK_HAS(bench.ok("beamref --help").out, "beamref suite greedy random");
  CHECK_HAS(bench.ok("beamref regress a b --seed 1 --help").out, "--max-cases N");
  CHECK_HAS(bench.ok("beamref map --help").out, "beamref map check");
  CHECK_HAS(bench.ok("beamref help --man").out, "max\\-cases");
  const auto completed = [&](const std::string& words) {
    return bench
        .ok(". <(beamref help --bash-completion); COMP_WORDS=(beamref " + words +
            "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _beamref; echo \"${COMPREPLY[@]}\"")
        .out;
  };
  CHECK(completed("tou") == "tournament\n");
  CHECK(completed("map ch") == "check\n");
  CHECK(completed("regress a b --max-c") == "--max-cases\n");
  CHECK(completed("map new --tier ''") == "small medium large\n");
  CHECK(completed("suite gr") == "greedy\n");
}

TEST_CASE("the config file gives the same options, as people write it") {
  const std::string text =
      GENERATE("move-time = 50ms\nlenient = true\n", "move-time\u3000=\u00a0 50ms\nlenient\u3000\n",
               "\xEF\xBB\xBF# mine\r\n\r\n  Move_Time=50 MS  \r\nLENIENT\r\n",
               "; mine\n--move-time = \"50ms\" ; quick\nlenient = Yes # as the contest\nrounds = 3",
               "move-time = 1s\n[match]\nmove-time = 50ms\nlenient = on\n[suite]\nmove-time = 3s\n");
  const Workbench bench;
  bench.write("beamref.ini", text);
  const std::string limits = bench.ok("beamref match greedy random").out;
  CHECK_HAS(limits, "Limits: 50ms a move");
  CHECK_HAS(limits, "lenient");
  const std::string overridden = bench
                                     .ok("mv beamref.ini 設定.ini; beamref match greedy random --config "
                                         "設定.ini --move-time 70ms --no-lenient")
                                     .out;
  CHECK_HAS(overridden, "Limits: 70ms a move");
  CHECK_LACKS(overridden, "lenient");
}

TEST_CASE("a config value keeps what is in quotes, and loses its comment") {
  const auto [value, folder] = GENERATE(table<std::string, std::string>({
      {"\"run#1\"", "run#1"},
      {"'a ; b' # \"why\"", "a ; b"},
      {"\"it's\";why", "it's"},
      {"o'brien # isn't late", "o'brien"},
      {"a;b\t; why", "a;b"},
      {"run# why", "run"},
  }));
  const Workbench bench;
  bench.write("beamref.ini", "out = " + value + "\n");
  bench.ok("beamref match random random");
  CHECK(fs::exists(bench.path() / folder / "run.jsonl"));
}

TEST_CASE("of two rival options, the one from the stronger place stands") {
  const Workbench bench;
  bench.write("beamref.ini", "map = nowhere\n[match]\ntier = medium\n");
  CHECK_HAS(bench.ok("beamref match random random").out, "medium");
  CHECK_HAS(bench.expect(2, "beamref match random random --map elsewhere").err, "elsewhere");
}

TEST_CASE("a bad config file is refused with its line") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"seed = 1\nmovetime = 1s\n",
       "beamref.ini:2: there is no option 'movetime'. Did you mean 'move-time'?"},
      {"move-time = fast\n", "beamref.ini:1: move-time: 'fast' is not a duration"},
      {"move-time: 1s\n", "beamref.ini:1: expected NAME = VALUE"},
      {"seed\n", "beamref.ini:1: seed needs a value"},
      {"seed =\n", "beamref.ini:1: seed: '' is not a whole number"},
      {"lenient = maybe\n", "beamref.ini:1: lenient: 'maybe' is not one of"},
      {"[limits]\n", "beamref.ini:1: [limits] is not a command"},
      {std::string(70'000, '#'), "limit of 64 KiB"},
  }));
  const Workbench bench;
  bench.write("beamref.ini", text);
  CHECK_HAS(bench.expect(2, "beamref match greedy random").err, message);
}
