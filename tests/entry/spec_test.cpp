#include "entry/words.hpp"
#include "support/error.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

std::string first_name(const Workbench& bench, const std::string& bots) {
  return text_of(bench.ok("beamref match --max-turns 2 --json " + bots).json().at("bots").at(0).at("name"));
}

}  // namespace

TEST_CASE("a command line is split as a shell splits it") {
  using Words = std::vector<std::string>;
  CHECK(split_words("  a  b\tc ") == Words{"a", "b", "c"});
  CHECK(split_words(R"(a\ b 'c "d' "it's" '' x'y'"z")") == Words{"a b", "c \"d", "it's", "", "xyz"});
  CHECK(split_words(R"("a\"b\n" 'c\' $HOME *)") == Words{"a\"b\\n", "c\\", "$HOME", "*"});
  CHECK_THROWS_AS(split_words("a 'b"), Error);
}

TEST_CASE("a command line is never given to a shell") {
  const Workbench bench;
  bench.write("bot", "#!/bin/sh\nprintf '[%s]' \"$@\" > $WORK/words; exec actor\n");
  bench.ok("beamref match './bot --depth=3 $(touch made) ; > made' random");
  CHECK(bench.read("words") == "[--depth=3][$(touch][made)][;][>][made]");
  CHECK_FALSE(fs::exists(bench.path() / "made"));
}

TEST_CASE("bots get names, each its own") {
  const Workbench bench;
  bench.write("my bots/v=2 it's.sh", "#!/bin/sh\nexec actor\n");
  bench.write("plain.sh", "exec actor\n");
  CHECK(first_name(bench, "\"my bots/v=2 it's.sh\" random") == "v=2 it's");
  CHECK(first_name(bench, "\"new one=my bots/v=2 it's.sh\" random") == "new one");
  CHECK(first_name(bench, "'sh plain.sh' random") == "plain");
  CHECK(first_name(bench, "'env A=1 actor' random") == "actor");
  CHECK(first_name(bench, "random=greedy random") == "random");
  CHECK(bench.ok("beamref match random random --json").json().at("bots").at(1).at("name") == "random-2");
}

TEST_CASE("a name is never cut within a character, and an apostrophe stops no tournament") {
  const Workbench bench;
  std::string name;
  for (int count = 0; count < 26; ++count) name += "あ";
  CHECK(first_name(bench, name + "いう=greedy random") == name);
  bench.write("o'brien/run.sh", "exec actor\n");
  bench.write("d'arcy/notes.txt", "");
  const Ran ran =
      bench.ok("beamref tournament o\\'brien d\\'arcy o\\'gone random --no-sandbox --max-turns 2 --json");
  CHECK_HAS(ran.err, "d'arcy forfeits");
  CHECK_HAS(ran.err, "o'gone forfeits");
  CHECK_LACKS(ran.err, "o'brien");
}

TEST_CASE("a word before the program sets a variable, unless it names the bot") {
  const auto [spec, name, remark] = GENERATE(table<std::string, std::string, std::string>({
      {"DEPTH=3 ./bot", "bot", "3"},
      {"DEPTH=true sh bot", "bot", "true"},
      {"deep=DEPTH=4 A=b ./bot", "deep", "4"},
      {"env DEPTH=5 .", "work", "5"},
      {"DEPTH=sh bot", "DEPTH", "none"},
  }));
  const Workbench bench;
  bench.write("bot", "#!/bin/sh\nexec actor remark:${DEPTH:-none}\n");
  CHECK(first_name(bench, "'" + spec + "' random --out run") == name);
  CHECK_HAS(bench.read("run/run.jsonl"), " " + remark + "\"");
}

TEST_CASE("bots whose files have one name are named after their folders") {
  const Workbench bench;
  for (const char* file : {"bot", "new/bot", "old/bot.sh"}) bench.write(file, "#!/bin/sh\nexec actor\n");
  CHECK(first_name(bench, "new/bot 'sh old/bot.sh'") == "new");
  CHECK(first_name(bench, "'sh old/bot.sh' ./bot") == "old");
  CHECK(first_name(bench, "./bot new/bot") == "bot");
  CHECK(first_name(bench, "new/bot new/bot") == "bot");
}

TEST_CASE("a spec that could mean two programs runs neither") {
  const Workbench bench;
  for (const char* name : {"greedy", "actor"}) bench.write(name, "#!/bin/sh\ntouch $WORK/ran; exec actor\n");
  CHECK_HAS(bench.expect(2, "beamref match greedy random").err, "builtin:greedy or ./greedy");
  CHECK_HAS(bench.expect(2, "beamref tournament actor random --no-sandbox").err, "./actor");
  bench.ok("beamref match builtin:greedy random");
  CHECK_FALSE(fs::exists(bench.path() / "ran"));
  bench.ok("beamref match ./greedy random");
  CHECK(fs::exists(bench.path() / "ran"));
}

TEST_CASE("a folder stands for its one obvious program") {
  const Workbench bench;
  for (const char* file : {"one/any", "two/Main.sh", "three/a", "three/b", "greedy/bot"})
    bench.write(file, "#!/bin/sh\nexec actor\n");
  bench.write("two/helper.py", "");
  CHECK(first_name(bench, "one random") == "one");
  CHECK(first_name(bench, "two/ random") == "two");
  CHECK(first_name(bench, "two/Main.sh ./greedy/bot") == "two");
  CHECK_HAS(bench.expect(2, "beamref match three random").err, "no one obvious program");
  CHECK_HAS(bench.expect(2, "beamref match greedy random").err, "builtin:greedy or ./greedy");
}
