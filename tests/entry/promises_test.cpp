// The four promises of docs/bots.md, in each language.
#include "entry/projects.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

void plays_the_same_everywhere(const Workbench& bench, const std::string& file) {
  CHECK(remark_of(bench, "'crew +a' --sandbox") == "one+a");
  CHECK_FALSE(fs::exists(bench.path() / "run/written"));
  CHECK(remark_of(bench, "'. +a'", "cd crew &&") == "one+a");
  CHECK(fs::exists(bench.path() / "run/written/crew/diary"));
  CHECK_FALSE(fs::exists(bench.path() / "crew/diary"));
  CHECK_HAS(bench.ok("beamref report run").out, "The files that the bots wrote are in run/written");

  bench.write("crew/letter.txt", "private");
  CHECK(remark_of(bench, "crew/" + file) == "one");
  bench.expect(1, "grep -r private run");
  const std::string refusal = refusal_of(bench, "crew/" + file + " --sandbox");
  CHECK_HAS(refusal, "wants crew/weights.txt");
  CHECK_HAS(refusal, "--allow");
  CHECK(remark_of(bench, "crew/" + file + " --sandbox --allow crew/weights.txt") == "one");
  bench.ok("rm crew/letter.txt");
}

void is_frozen(const Workbench& bench) {
  bench.ok("cp -r crew doomed; beamref match doomed random --max-turns 2 --move-time 20s --out first");
  bench.ok("echo two > doomed/weights.txt; sed -i 1q first/run.jsonl; beamref resume first");
  CHECK(remark_in(bench, "first") == "one");
  bench.ok(
      "cp -r first moved; rm -r doomed first; sed -i 1q moved/run.jsonl; BEAMREF_CACHE=$TMPDIR/other beamref "
      "resume moved");
  CHECK(remark_in(bench, "moved") == "one");
  CHECK_HAS(bench.ok("beamref replay moved 1 --bot doomed").out, "No difference");
}

void keeps_to_its_revision(const Workbench& bench, const std::string& file) {
  bench.ok(fmt::format("cd crew && git init -q && {} && echo two > weights.txt", commit_all));
  CHECK(remark_of(bench, "crew") == "two");
  CHECK_HAS(bench.read("run/run.jsonl"), "\"dirty\":true");
  CHECK(remark_of(bench, "crew@HEAD") == "one");
  CHECK_HAS(bench.read("run/run.jsonl"), bench.ok("git -C crew rev-parse HEAD | tr -d '\\n'").out);
  CHECK(remark_of(bench, file + "@HEAD", "cd crew &&") == "one");
}

void reaches_nothing_outside(const Workbench& bench, const std::string& file) {
  bench.write("secret", "private words");
  bench.ok(fmt::format(
      "mkdir code data; ln -s ../secret code/{0}; cp crew/{0} data; ln -s ../secret data/weights.txt", file));
  bench.ok("mkdir -p maps; beamref map new > maps/one");
  const Ran ran = bench.ok(
      "beamref tournament code data crew random --maps maps --max-turns 2 --move-time 20s --out cup");
  CHECK_HAS(ran.err, "code forfeits");
  CHECK_HAS(ran.err, "data forfeits");
  CHECK_LACKS(ran.err, "crew forfeits");
  bench.expect(1, "grep -r 'private words' cup");
}

void keeps_the_promises(const Sample& sample) {
  need_sandbox();
  INFO(sample.file);
  const Workbench bench;
  bench.write("crew/" + sample.file, sample.text);
  bench.write("crew/weights.txt", "one\n");
  plays_the_same_everywhere(bench, sample.file);
  is_frozen(bench);
  reaches_nothing_outside(bench, sample.file);
  keeps_to_its_revision(bench, sample.file);
}

}  // namespace

TEST_CASE("the promises hold in C, Python and the shell") {
  keeps_the_promises(GENERATE(c_sample, python_sample, shell_sample));
}

TEST_CASE("the promises hold in the other languages", "[.toolchains]") {
  keeps_the_promises(GENERATE(cpp_sample, rust_sample, go_sample, java_sample, javascript_sample));
}

TEST_CASE("regress gives a Makefile project's weights the right verdict") {
  const Workbench bench;
  bench.write("Makefile", "bot: main.o weights.o\n\t$(CC) -o $@ $^\n");
  bench.write("weights.c", R"(#include <stdio.h>
int is_awake(void) { FILE* file = fopen("weights.txt", "r"); return file && getc(file) == '1'; }
)");
  bench.write("main.c", R"(#include <unistd.h>
int is_awake(void);
int main(int count, char** words) { return execvp(words[is_awake() ? 1 : 2], (char*[]){"bot", 0}); }
)");
  bench.write("weights.txt", "1\n");
  bench.write(".gitignore", "bot\n*.o\n");
  bench.write("bot.ini", "build = make\nrun = ./bot opponents/greedy opponents/random\n");
  bench.ok(fmt::format(
      "mkdir opponents; cp $(dirname $(type -P beamref))/bots/{{greedy,random}} opponents; git init -q && {}",
      commit_all));
  bench.ok("echo 0 > weights.txt; make");
  CHECK_HAS(bench.expect(1, "beamref regress . .@HEAD --max-turns 60").out, "FAIL");
  CHECK_HAS(
      bench.ok(fmt::format("{}; echo 1 > weights.txt; beamref regress . .@HEAD --max-turns 60", commit_all))
          .out,
      "PASS");
}

TEST_CASE("a revision has its submodules and the installed packages, and no file of the working copy") {
  const Workbench bench;
  bench.write("lib/way.py", "WAY = 'old'\n");
  bench.write("outer/bot.py", "import sys, dep\nfrom lib.way import WAY\nsys.argv.append(WAY + dep.NAME)\n" +
                                  python_sample.text);
  bench.write("outer/.gitignore", ".venv\n");
  bench.ok(
      fmt::format("cd lib; git init -q; {0}; cd ../outer; git init -q; git -c protocol.file.allow=always "
                  "submodule -q add ../lib; {0}\n"
                  "python3 -m venv --without-pip .venv; echo \"NAME = 'dep'\" > $(echo "
                  ".venv/lib/*/site-packages)/dep.py\n"
                  "echo \"WAY = 'new'\" > lib/way.py; echo untracked > weights.txt",
                  commit_all));
  CHECK(remark_of(bench, "outer") == "untrackednewdep");
  CHECK(remark_of(bench, "outer@HEAD") == "noneolddep");
  CHECK(remark_of(bench, "'python3 bot.py@HEAD'", "cd outer &&") == "noneolddep");

  bench.ok("echo weights.txt >> outer/.gitignore");
  CHECK(remark_of(bench, "outer") == "untrackednewdep");
  CHECK_HAS(refusal_of(bench, "outer@HEAD"), "wants outer/weights.txt, which is not in its revision");
  CHECK(remark_of(bench, "outer@HEAD --allow outer/weights.txt") == "untrackedolddep");
  need_sandbox();
  CHECK(remark_of(bench, "outer --sandbox") == "untrackednewdep");
}

TEST_CASE("a whole command runs in the revision that one of its words names") {
  const Workbench bench;
  bench.write("wrapper.sh", "#!/bin/sh\nexec \"$(dirname \"$0\")/inner/bot.sh\" \"$(cat \"$1\")\"\n");
  bench.write("inner/bot.sh", shell_sample.text);
  bench.write("weights.txt", "a");
  bench.write("w.json", "1");
  bench.ok(
      fmt::format("git init -q; {}; printf b > weights.txt; printf 2 | tee w.json new.json", commit_all));
  CHECK(remark_of(bench, "'./wrapper.sh w.json'") == "b2");
  for (const char* bot :
       {"'wrapper.sh@HEAD w.json'", "'sh wrapper.sh w.json@HEAD'", "\"wrapper.sh@HEAD $PWD/w.json\""})
    CHECK(remark_of(bench, bot) == "a1");
  CHECK_HAS(refusal_of(bench, "'wrapper.sh@HEAD new.json'"), "new.json is not in the revision");
  bench.write("fixed.sh", "#!/bin/sh\nexec actor remark:$(cat " + (bench.path() / "w.json").native() + ")\n");
  bench.ok(commit_all);
  CHECK_HAS(refusal_of(bench, "fixed.sh@HEAD"), "by its full path");
}

TEST_CASE("a file that a bot first looks for late in a game stops the run, and the next run has it") {
  const Workbench bench;
  bench.write("bot.sh",
              "#!/bin/sh\nn=0; while read -r line; do case $line in A) id=0;; D) id=3;; *) continue;; esac\n"
              "n=$((n + 1)); echo $id u $(cat turn$n 2>&-); done\n");
  bench.write("turn2", "late");
  const std::string match = "beamref match bot.sh actor --max-turns 6 --out ";
  CHECK_HAS(bench.expect(2, match + "first").err, "looked for turn2");
  CHECK(bench.cases("first").empty());
  CHECK_HAS(bench.expect(2, "beamref resume first").err, "looked for turn2");
  bench.ok(match + "second");
  CHECK_HAS(bench.read("second/run.jsonl"), " u late");
}

TEST_CASE("a confined bot finds its files as new in every game, and its arguments as typed") {
  need_sandbox();
  const Workbench bench;
  bench.write(
      "crew/run.sh",
      "said=$(cat count data/*; ls | wc -l); echo 2 > count; rm -r data; mkdir data more; : > data/new\n"
      "exec ./bot.sh $(echo $said | tr -d ' ')$1\n");
  bench.write("crew/bot.sh", shell_sample.text);
  bench.write("crew/count", "1\n");
  bench.write("crew/data/book", "b\n");
  bench.write("fast/keep", "");
  CHECK(remark_of(bench, "'crew fast' --sandbox --cases 5 --jobs 1") == "none1b5fast");
}

TEST_CASE(
    "runs, logs and build products leave a project's fingerprint as it is, and its files are stored once") {
  const Workbench bench;
  bench.write("bot.c", c_sample.text);
  bench.write("Makefile", "build/bot: bot.c\n\tmkdir -p build; $(CC) -c -MMD bot.c; $(CC) -o $@ bot.o\n");
  const std::string match = "beamref match . random --max-turns 2 --cases 2 ";
  bench.ok(match + "--shard 1/2 --out one > one.log; make; touch bot.c~; " + match +
           "--shard 2/2 --out two > two.txt");
  bench.ok("beamref merge one two --out whole");
  CHECK(bench.ok("stat -c %i $(grep -l getchar */frozen/*) | uniq -c | tr -s ' ' | cut -d ' ' -f 2").out ==
        "3\n");
}

TEST_CASE("a damaged frozen file is found out, and never played") {
  const Workbench bench;
  bench.write("crew/bot.sh", shell_sample.text);
  remark_of(bench, "crew");
  bench.ok("cp -r run copy; sed -i s/none/nine/ copy/frozen/*; sed -i 1q copy/run.jsonl");
  CHECK_HAS(bench.expect(2, "BEAMREF_CACHE=$TMPDIR/other beamref resume copy").err, "is damaged");
}

TEST_CASE("a run of release 1.0.0 resumes only with the code that it had") {
  const Workbench bench;
  bench.ok(
      "cp -r $SOURCE/tests/stored/1.0.0/{bots,interrupted} .; sed -i \"1s|/tmp/stored|$PWD|g\" "
      "interrupted/run.jsonl");
  const std::string log = bench.read("interrupted/run.jsonl");
  CHECK_HAS(bench.expect(2, "sed -i s/uldr/rdlu/ bots/helper.py; beamref resume interrupted").err,
            "has changed since the run began");
  CHECK(bench.read("interrupted/run.jsonl") == log);
  bench.ok("sed -i s/rdlu/uldr/ bots/helper.py; beamref resume interrupted");
  CHECK(bench.cases("interrupted").size() == 12);
}
