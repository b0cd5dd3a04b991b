#include "entry/projects.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

struct Layout {
  std::string what;
  Sample sample;
  std::string arrangement;  // commands that turn a folder with the sample into the project
};

// As a folder, and confined as an archive and as a revision.
void just_works(const Layout& layout) {
  need_sandbox();
  INFO(layout.what);
  const Workbench bench;
  bench.write("crew/" + layout.sample.file, layout.sample.text);
  bench.write("crew/weights.txt", "found\n");
  bench.ok("set -e; cd crew; " + layout.arrangement);
  CHECK(remark_of(bench, "crew") == "found");
  CHECK(remark_of(bench, "crew.tar.gz --sandbox", "tar czf crew.tar.gz crew;") == "found");
  CHECK(remark_of(bench, "crew@HEAD --sandbox", fmt::format("(cd crew; git init -q; {});", commit_all)) ==
        "found");
}

std::string reason_for_forfeit(const Workbench& bench, const std::string& entry) {
  const Ran ran = bench.ok("beamref tournament " + entry + " random greedy --max-turns 2");
  CHECK_HAS(ran.err, "forfeits its cases");
  return ran.err;
}

}  // namespace

TEST_CASE("usual projects need no bot.ini") {
  just_works(GENERATE(values<Layout>({
      {"a Makefile, and a stale program", c_sample,
       "printf 'engine:\\n\\t$(CC) -o engine bot.c\\n' > Makefile; cp /bin/false engine"},
      {"a Makefile, and a bot.ini that only says what to run", c_sample,
       "echo 'engine: bot.c; $(CC) -o $@ $<' > Makefile; echo 'run = ./engine' > bot.ini; cp /bin/false "
       "engine"},
      {"several C files", c_sample,
       "mkdir src include; sed -i 's/\"wei\"/start()/; 1i #include <start.h>' bot.c; mv bot.c src/engine.c\n"
       "echo 'const char* start(void);' > include/start.h; echo 'const char* start(void) { return \"wei\"; "
       "}' > src/start.c"},
      {"a source beside its program", c_sample, "cp /bin/false bot"},
      {"Python with a helper", python_sample,
       "sed '1i import tools' bot.py > MyBot.py; rm bot.py; touch tools.py; echo 'test:;false' > Makefile"},
      {"__main__.py in a wrapping folder", python_sample,
       "mkdir inner; mv bot.py inner/__main__.py; mv weights.txt inner; touch README.md inner/other.py"},
      {"run.sh from Windows", python_sample,
       "mv bot.py real.py; echo 'raise SystemExit' > bot.py; printf '#!/bin/sh\\r\\nexec python3 "
       "real.py\\r\\n' > run.sh"},
      {"a Python environment", python_sample,
       "python3 -m venv --without-pip .venv; touch $(echo .venv/lib/*/site-packages)/dep.py; sed -i '1i "
       "import dep' bot.py"},
  })));
}

TEST_CASE("usual projects of other toolchains need no bot.ini", "[.toolchains]") {
  just_works(GENERATE(values<Layout>({
      {"C and C++ together", cpp_sample,
       "sed -i 's/\"wei\"/start()/; 1i extern \"C\" const char* start();' bot.cpp\n"
       "echo 'const char* start(void) { const char* new = \"wei\"; return new; }' > start.c"},
      {"CMake", c_sample,
       "printf 'cmake_minimum_required(VERSION 3.10)\\nproject(x C)\\nadd_executable(engine bot.c)\\n' > "
       "CMakeLists.txt"},
      {"Cargo", rust_sample,
       "mkdir src; mv bot.rs src/main.rs; echo 'fn main() {}' > build.rs\n"
       "printf '[package]\\nname = \"engine\"\\nversion = \"0.1.0\"\\nedition = \"2021\"\\n' > Cargo.toml"},
      {"a Go module", go_sample,
       "printf 'module example.invalid/engine\\ngo 1.19\\n' > go.mod; mkdir part; echo 'package part' > "
       "part/part.go\n"
       "sed -i '1a import _ \"example.invalid/engine/part\"' bot.go"},
      {"Java packages", java_sample,
       "mkdir -p src/org/demo; sed '1i package org.demo;' Bot.java > src/org/demo/Bot.java; rm Bot.java"},
      {"a jar", java_sample, "javac Bot.java; jar cfe engine.jar Bot Bot.class; rm Bot.*"},
      {"package.json", javascript_sample,
       "mkdir -p node_modules/dep; touch node_modules/dep/index.js other.js; sed '1i require(\"dep\");' "
       "bot.js > engine.js; rm bot.js\n"
       "echo '{\"scripts\": {\"start\": \"node engine.js\"}}' > package.json; echo node_modules > "
       ".gitignore"},
  })));
}

TEST_CASE("bot.ini says how to build and run, however it was saved") {
  const Workbench bench;
  bench.write("crew/a.sh", shell_sample.text);
  bench.write("crew/b.sh", shell_sample.text);
  const std::string unclear = refusal_of(bench, "crew");
  CHECK_HAS(unclear, "a.sh or b.sh");
  CHECK_HAS(unclear, "bot.ini");
  CHECK_HAS(unclear, "run = a.sh");

  for (const char* text :
       {"build = echo built > weights.txt && true\nrun = ./b.sh '#1'\n",
        "\xEF\xBB\xBF; mine\r\n[bot]\r\nRun = b.sh '#1'  # why\r\nBUILD=\"echo built > weights.txt\"\r\n"}) {
    bench.write("crew/bot.ini", text);
    CHECK(remark_of(bench, "crew") == "built#1");
    CHECK_HAS(bench.read("run/run.jsonl"), "\"command\":\"./b.sh '#1'\"");
  }
  const auto [text, cause] =
      GENERATE(table<std::string, std::string>({{"rnu = ./a.sh", "bot.ini:1: 'rnu' is not a setting"},
                                                {"run = ./a.sh 2> log", "no shell reads run"},
                                                {"build = exit 3\nrun = ./a.sh", "does not build"},
                                                {"build = true\nrun = ./bot", "there is no ./bot"}}));
  bench.write("crew/bot.ini", text);
  CHECK_HAS(refusal_of(bench, "crew"), cause);
}

TEST_CASE(
    "a zip file keeps its names, and an archive that leaves its folder or is too big costs itself alone") {
  need_sandbox();
  const Workbench bench;
  bench.write("bot.sh", shell_sample.text);
  bench.write("pack.py", R"(import io, tarfile, zipfile
with zipfile.ZipFile("good.zip", "w") as archive:
    archive.writestr("ボット/run.sh", "cp 重み weights.txt; exec sh bot.sh\n")
    archive.writestr("ボット/重み", "heavy")
    archive.write("bot.sh", "ボット/bot.sh")
    archive.writestr("__MACOSX/._run.sh", "")
with zipfile.ZipFile("upward.zip", "w") as archive:
    archive.writestr("../../escaped", "")
with zipfile.ZipFile("many.zip", "w") as archive:
    for number in range(50001):
        archive.writestr(str(number), "")
with tarfile.open("through.tar", "w") as archive:
    link = tarfile.TarInfo("out")
    link.type, link.linkname = tarfile.SYMTYPE, __import__("os").getcwd()
    archive.addfile(link)
    archive.addfile(tarfile.TarInfo("out/escaped"), io.BytesIO())
huge = tarfile.TarInfo("zeros")
huge.size = 2**30 + 1
open("huge.tar", "wb").write(huge.tobuf() + bytes(10240))
open("broken.zip", "w").write("not an archive")
)");
  bench.ok("python3 pack.py");
  CHECK(remark_of(bench, "good.zip --sandbox") == "heavy");
  CHECK_HAS(reason_for_forfeit(bench, "upward.zip"), "leads out of it");
  CHECK_HAS(reason_for_forfeit(bench, "many.zip"), "50000 files");
  CHECK_HAS(reason_for_forfeit(bench, "through.tar"), "cannot be unpacked at out");
  CHECK_HAS(reason_for_forfeit(bench, "huge.tar"), "limit of 1 GiB");
  CHECK_HAS(reason_for_forfeit(bench, "broken.zip"), "cannot be unpacked");
  CHECK(bench.ok("find .. -name escaped").out.empty());
}

TEST_CASE("an entry's build and its git settings are held to the sandbox") {
  need_sandbox();
  const Workbench bench;
  bench.write("secret", "private words");
  const std::string work = bench.path();
  bench.write("reader/bot.ini", fmt::format("build = cat {}/secret\nrun = ./bot", work));
  bench.write("writer/bot.ini", fmt::format("build = touch {}/made\nrun = ./bot", work));
  CHECK_LACKS(reason_for_forfeit(bench, "reader"), "private words");
  CHECK_HAS(reason_for_forfeit(bench, "writer"), "Permission denied");

  bench.write("hooked/bot.sh", shell_sample.text);
  bench.write("hooked/.gitattributes", "* filter=own\n");
  bench.ok(
      fmt::format("cd hooked; git init -q; {}; touch bot.sh\n"
                  "for key in core.fsmonitor filter.own.clean filter.own.smudge; do git config $key \"touch "
                  "$WORK/made; cat\"; done",
                  commit_all));
  CHECK(remark_of(bench, "hooked --sandbox") == "none");
  CHECK(remark_of(bench, "hooked@HEAD --sandbox") == "none");
  CHECK_FALSE(fs::exists(bench.path() / "made"));
}

TEST_CASE("a bot is told its seed and its limits, and may start its reply with a byte-order mark") {
  need_sandbox();
  const Workbench bench;
  bench.write("crew/run.sh",
              "printf '\\357\\273\\277'\n"
              "exec sh bot.sh $((PYTHONHASHSEED - BEAMREF_SEED)),$BEAMREF_MOVE_TIME_MS,$BEAMREF_GAME_TIME_MS,"
              "$BEAMREF_STARTUP_TIME_MS,$BEAMREF_MEMORY_MB\n");
  bench.write("crew/bot.sh", shell_sample.text);
  for (const std::string option : {"--sandbox", "--no-sandbox"})
    CHECK_HAS(remark_of(bench, "crew --memory crew=300M " + option, "PYTHONHASHSEED=1"),
              "none0,20000,30000,1000,300");
}

TEST_CASE("a Python module runs by its name, confined") {
  need_sandbox();
  const Workbench bench;
  bench.write("mybot/__main__.py", python_sample.text);
  bench.write("mybot/weights.txt", "found");
  CHECK(remark_of(bench, "'python3 -m mybot mybot' --sandbox") == "foundmybot");
  CHECK_HAS(bench.read("run/run.jsonl"), "\"name\":\"mybot\"");
}

TEST_CASE("a class path works in the sandbox, and Node's heap keeps within the limit", "[.toolchains]") {
  need_sandbox();
  const Workbench bench;
  bench.write("Bot.java", java_sample.text);
  CHECK(remark_of(bench, "'java -cp classes:lib Bot' --sandbox", "mkdir lib; javac -d classes Bot.java;") ==
        "none");
  CHECK_HAS(bench.read("run/run.jsonl"), "\"name\":\"Bot\"");
  bench.write("node/bot.js",
              "const table = new Array(100000);\n"
              "for (let i = 0; i < 1500000; i++) table[i % table.length] = new Array(128).fill(i);\n" +
                  javascript_sample.text);
  CHECK(remark_of(bench, "node/bot.js") == "none");
}
