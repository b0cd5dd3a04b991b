#include <fmt/format.h>

#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Valid on a generated small map, where Beam robot 0 and Target 3 exist.
constexpr const char* c_bot = R"(#include <stdio.h>
#include "lib/way.h"
int main(void) {
  for (int c; (c = getchar()) != EOF;) {
    if (c == 'A' || c == 'D') printf("%d %c\n", c == 'A' ? 0 : 3, WAY), fflush(stdout);
  }
}
)";

constexpr const char* python_bot = R"(import sys
from lib.way import WAY
for line in sys.stdin:
    if line.strip() in ("A", "D"):
        print(0 if line[0] == "A" else 3, WAY, flush=True)
)";

constexpr const char* commit =
    "git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm change";

void plays_without_fault(const Workbench& bench, const std::string& bot, const std::string& options = "") {
  for (const char* confinement : {"--no-sandbox", "--sandbox"}) {
    if (confinement[2] == 's' && !has_sandbox()) continue;
    const Ran ran = bench.ok(fmt::format("beamref match {} random --json {} {}", bot, confinement, options));
    INFO(bot << " " << confinement << ran.err);
    CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  }
}

void starter_works(const std::string& language) {
  const Workbench bench;
  bench.ok("beamref new " + language + " 'my bot'");
  plays_without_fault(bench, "'my bot'/[bB]ot.[cpjr]*", "--tier large");
  plays_without_fault(bench, "'my bot'", "--max-turns 2");
  bench.ok("beamref check 'my bot'");
  bench.ok("echo mine | tee 'my bot'/bot.ini 'my bot'/[bB]ot.[cpjr]*");
  CHECK_HAS(bench.expect(2, "beamref new " + language + " 'my bot'").err, "exists already");
  CHECK(bench.ok("cat 'my bot'/*").out == "mine\nmine\n");
}

}  // namespace

TEST_CASE("the C++ and Python starters play") { starter_works(GENERATE("cpp", "python")); }

TEST_CASE("the other starters play", "[.toolchains]") {
  starter_works(GENERATE("javascript", "java", "rust"));
}

TEST_CASE("a revision takes its includes and imports along, and leaves the working copy alone") {
  const auto [main, text, helper, before, after] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
          {"src/bot.c", c_bot, "src/lib/way.h", "#define WAY 'l'\n", "#define WAY 'r'\n"},
          {"src/bot.py", python_bot, "src/lib/way.py", "WAY = 'l'\n", "WAY = 'r'\n"},
      }));
  const Workbench bench;
  bench.write(".gitignore", "*run*\npart*\n");
  bench.write(main, text);
  bench.write(helper, before);
  bench.ok(std::string("git init -q . && ") + commit);
  bench.write(helper, after);
  const std::string match = fmt::format("beamref match {0} {0}@HEAD --max-turns 2 --cases 4 ", main);
  bench.ok(match + "--out run");
  CHECK(bench.cases("run")[0].at("games").at(0).at("moves") == "3l 0r");
  CHECK(bench.ok("git status --short").out == " M " + helper + "\n");
  plays_without_fault(bench, main + "@HEAD", "--max-turns 2");

  SECTION("resume keeps to the commit, and shards merge") {
    const auto whole = bench.cases("run");
    bench.ok(match + "--shard 1/2 --out part1 && " + match +
             "--shard 2/2 --out part2 && beamref merge part1 part2 --out merged-run");
    CHECK(bench.cases("merged-run") == whole);
    bench.ok(std::string(commit) +
             " && sed -i 3,5d run/run.jsonl && run=$PWD/run && cd / && beamref resume $run");
    CHECK(bench.cases("run") == whole);
  }
  SECTION("a change to an imported file is a new version") {
    bench.ok(match + "--shard 1/2 --out part1");
    bench.write(helper, before);
    bench.ok(match + "--shard 2/2 --out part2");
    CHECK_HAS(bench.expect(2, "beamref merge part1 part2").err, "the version of bot");
  }
  SECTION("a wrong revision or file is named") {
    CHECK_HAS(bench.expect(2, "beamref match random " + main + "@nowhere").err, "no such revision");
    CHECK_HAS(bench.expect(2, "beamref match random new.c@HEAD").err, "new.c is not in revision HEAD");
  }
}

TEST_CASE("a compiler's errors are shown, and a missing one is named") {
  const Workbench bench;
  bench.write("bot.cpp", "int main() { return missing; }\n");
  CHECK_HAS(bench.expect(2, "beamref suite bot.cpp random").err, "bot.cpp:1:21: error");
  CHECK_HAS(bench.expect(2, "program=$(type -P beamref); PATH=/nowhere $program suite bot.cpp random").err,
            "needs g++");
}

TEST_CASE("a confined compiler or interpreter cannot read the opponent or the user's files") {
  need_sandbox();
  const Workbench bench;
  bench.write("lib/way.h", "#define WAY 'l'\n");
  bench.write("lib/way.py", "WAY = 'l'\n");
  bench.write("rival.c", c_bot);
  bench.write("rival.py", python_bot);
  bench.write("notes.txt", c_bot);
  bench.write("copy.c", "#include \"rival.c\"\n");
  bench.write("peek.c", "#include \"notes.txt\"\n#include \"lib/way.h\"\n");
  bench.write("mimic.py", "import rival\n");
  bench.write("red/bot.c", "#include \"../blue/all.h\"\n");
  bench.write("blue/bot.c", "#include \"all.h\"\n");
  bench.ok("cp -r lib blue; cp rival.c blue/all.h");
  for (const std::string bots : {"copy.c rival.c", "peek.c random", "mimic.py rival.py", "./red ./blue"}) {
    bench.ok("beamref match --max-turns 2 --allow blue " + bots);
    CHECK_HAS(bench.expect(2, "beamref match --max-turns 2 --sandbox " + bots).all(), " wants ");
  }
}

TEST_CASE("a runtime in the home folder works in the sandbox, and the rest of the home stays closed") {
  need_sandbox();
  const Workbench bench;
  bench.write("home/.toy/bin/toy", "#!/bin/sh\n. \"${0%/bin/toy}/lib/prelude\"; . \"$1\"\n");
  bench.write("home/.toy/lib/prelude",
              "play() { while read -r line; do case $line in A) echo 0 u;; D) echo 3 u;; esac; done; }\n");
  bench.write("home/.toy/token", "secret\n");
  bench.write("bot.toy", "cat " + (bench.path() / "home/.toy/token").string() + "; play\n");
  bench.ok(
      "HOME=$PWD/home PATH=$PWD/home/.toy/bin:$PATH beamref match 'toy bot.toy' random --sandbox --max-turns "
      "2");
}

TEST_CASE("Go, Rust, Java and JavaScript bots may have several files", "[.toolchains]") {
  const Workbench bench;
  bench.write("go/bot.go", R"(package main
import ("bufio"; "fmt"; "os")
func main() { for in := bufio.NewScanner(os.Stdin); in.Scan(); { if id, ok := ids[in.Text()]; ok { fmt.Println(id, "u") } } }
)");
  bench.write("go/ids.go", "package main\nvar ids = map[string]int{\"A\": 0, \"D\": 3}\n");
  bench.write("rust/bot-2.rs", R"(mod ids;
fn main() { for line in std::io::stdin().lines() { if let Some(id) = ids::of(&line.unwrap()) { println!("{id} u") } } }
)");
  bench.write(
      "rust/ids.rs",
      R"(pub fn of(line: &str) -> Option<u8> { match line { "A" => Some(0), "D" => Some(3), _ => None } })");
  bench.write("java/entry.java", R"(import java.util.Scanner;
public class Main { public static void main(String[] a) {
  for (Scanner in = new Scanner(System.in); in.hasNextLine();) { String line = in.nextLine(); if (line.length() == 1) System.out.println(Ids.of(line) + " u"); } } }
)");
  bench.write("java/Ids.java",
              R"(class Ids { static int of(String role) { return role.equals("A") ? 0 : 3; } })");
  bench.write("js/bot.js", R"(const ids = require("./ids");
require("readline").createInterface({input: process.stdin}).on("line", (line) => line in ids && console.log(ids[line] + " u"));
)");
  bench.write("js/ids.js", "module.exports = {A: 0, D: 3};\n");
  for (const char* bot : {"go/bot.go", "rust/bot-2.rs", "java/entry.java", "js/bot.js", "'node js/bot.js'"}) {
    plays_without_fault(bench, bot, "--max-turns 2");
  }
}

TEST_CASE("a revision is the same file inside a git hook") {
  const Workbench bench;
  bench.write("src/bot.py", python_bot);
  bench.write("src/lib/way.py", "WAY = 'l'\n");
  bench.ok(std::string("git init -q . && ") + commit);
  bench.ok(
      "GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index beamref match src/bot.py@HEAD random --max-turns 2");
}

TEST_CASE("what a wrapper script runs is part of its bot") {
  const Workbench bench;
  bench.write("entry/run.sh", "#!/bin/sh\nexec \"$(dirname \"$0\")/inner/real\" 2>> /dev/null\n");
  bench.ok("mkdir entry/inner; cp $(type -P actor) entry/inner/real; echo {} > entry/notes.json");
  plays_without_fault(bench, "entry", "--max-turns 2");
  bench.ok("beamref match entry/run.sh random --out run; echo >> entry/notes.json; beamref resume run");
  bench.ok("echo >> entry/inner/real; beamref match entry/run.sh random --out second");
  CHECK_HAS(bench.expect(2, "beamref merge run second").err, "the version of run");
}

TEST_CASE("a broken entry is kept out of the build of its neighbour", "[.toolchains]") {
  const Workbench bench;
  bench.ok(
      "beamref new java . && mv Bot.java Sound.java && echo 'public class Bot { oops' > Bot.java && touch "
      "empty.go");
  bench.write("sound.go",
              "package main\nimport \"fmt\"\nfunc main() { for s := \"\"; ; { if _, e := fmt.Scan(&s); e != "
              "nil { return }\n"
              "if s == \"A\" { fmt.Println(\"0 u\") } else if s == \"D\" { fmt.Println(\"3 u\") } } }\n");
  bench.ok("mkdir maps; beamref map new > maps/one");
  const Ran ran = bench.ok(
      "beamref tournament Sound.java sound.go Bot.java empty.go --maps maps --max-turns 2 --no-sandbox "
      "--json");
  CHECK(ran.json().at("bots").at(0).at("faults") == 0);
  CHECK(ran.json().at("bots").at(1).at("faults") == 0);
}
