#include "entry/projects.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

// Its Makefile leaves out the header, as many do, and notes what it compiles.
class MakeProject : public Workbench {
 public:
  MakeProject() {
    write("crew/Makefile",
          "bot: main.o a.o b.o\n\t$(CC) -o $@ $^\n%.o: %.c\n\techo $< >> $$WORK/compiled; $(CC) -g $(FLAGS) "
          "-c $<\n");
    write("crew/main.c", R"(#include <stdio.h>
const char *a(void), *b(void);
int main(void) {
  for (int c; (c = getchar()) != EOF;)
    if (c == 'A' || c == 'D') printf("%d u %s%s\n", c == 'A' ? 0 : 3, a(), b()), fflush(stdout);
}
)");
    write("crew/a.c", "const char* a(void) { return \"a\"; }\n");
    write("crew/b.c", "#include \"b.h\"\nconst char* b(void) { return B; }\n");
    write("crew/b.h", "#define B \"b\"\n");
  }

  // Since the last call.
  std::string compiled() const { return ok("touch compiled; sort compiled | xargs; rm compiled").out; }
};

}  // namespace

TEST_CASE("only what an edit reaches is compiled again, and an old revision never is") {
  const MakeProject project;
  project.ok(fmt::format("cd crew; git init -q; {}", commit_all));
  const auto remark = [&] {
    project.ok("rm -rf run; beamref match crew crew@HEAD --max-turns 2 --out run");
    return remark_in(project, "run");
  };
  CHECK(remark() == "ab");
  CHECK(project.compiled() == "a.c b.c main.c\n");
  CHECK(remark_of(project, "'crew --depth 3'") == "ab");
  CHECK(project.compiled() == "\n");

  project.ok("sed -i 's/\"a\"/\"A\"/' crew/a.c");
  CHECK(remark() == "Ab");
  CHECK(project.compiled() == "a.c\n");
  project.write("crew/b.h", "#define B \"B\"\n");
  CHECK(remark() == "AB");
  CHECK(project.compiled() == "b.c\n");
  project.ok("sed -i '1i FLAGS = -O1' crew/Makefile");
  CHECK(remark() == "AB");
  CHECK(project.compiled() == "a.c b.c main.c\n");
  CHECK(remark_of(project, "crew", "CC=gcc") == "AB");
  CHECK(project.compiled() == "a.c b.c main.c\n");
}

TEST_CASE("no object file is used again that could hold an old folder or old data") {
  const MakeProject project;
  SECTION("the folder") {
    project.ok(
        "cd crew; sed -i '1i FLAGS = -DHERE=\\\\\"$(CURDIR)\\\\\"' Makefile; echo '#define B HERE' > b.h");
    const std::string first = remark_of(project, "crew");
    project.ok("echo >> crew/a.c");
    CHECK(remark_of(project, "crew") != first);
  }
  SECTION("the data") {
    project.ok(
        "cd crew; sed -i '1i FLAGS = -DB=\\\\\"$(shell cat weight)\\\\\"' Makefile; echo > b.h; echo 1 > "
        "weight");
    CHECK(remark_of(project, "crew") == "a1");
    project.write("crew/weight", "2\n");
    CHECK(remark_of(project, "crew") == "a2");
  }
}

TEST_CASE("two runs at once make one build, and two bots are built side by side") {
  const MakeProject project;
  project.ok(
      "beamref match crew random --max-turns 2 & first=$!; beamref match crew random --max-turns 2 && wait "
      "$first");
  CHECK(project.compiled() == "a.c b.c main.c\n");
  if (project.ok("nproc").out == "1\n") SKIP("there is one core");
  for (const auto& [own, other] : {std::pair{"amber", "blue"}, std::pair{"blue", "amber"}}) {
    project.write(
        fmt::format("{}/bot.ini", own),
        fmt::format(
            "build = : > $WORK/{}.began; until [ -e $WORK/{}.began ]; do sleep 0.01; done\nrun = actor\n",
            own, other));
  }
  project.ok("timeout 60 beamref match amber blue --max-turns 2");
}

TEST_CASE("the cache keeps to its bound, and a run does not need it") {
  const Workbench bench;
  bench.write("crew/bot.sh", shell_sample.text);
  bench.ok(
      "export BEAMREF_CACHE_SIZE=2M\n"
      "for n in 1 2 3 4 5 6; do head -c 600K /dev/urandom > crew/book; beamref match crew random --max-turns "
      "2 --out run-$n || exit; done\n"
      "rm -r run-[2-6]; echo > crew/book; beamref match crew random --max-turns 2");
  CHECK(std::stoi(bench.ok("du -sk $BEAMREF_CACHE").out) < 2900);
  bench.ok(
      "rm -r $BEAMREF_CACHE crew; sed -i 1q run-1/run.jsonl; BEAMREF_CACHE=/proc/none beamref resume run-1");
  CHECK(remark_in(bench, "run-1") == "none");
}

TEST_CASE("a project of thousands of files is stored in bundles, and comes back whole") {
  const Workbench bench;
  bench.write("crew/run.sh", "echo kept > data/new; exec sh bot.sh $(cat data/[0-9]* | cksum | tr -d ' ')\n");
  bench.write("crew/bot.sh", shell_sample.text);
  const std::string sum = bench
                              .ok("mkdir crew/data; cd crew/data; for n in $(seq 1000 2200); do echo $n > "
                                  "$n; done; cat * | cksum | tr -d ' \\n'")
                              .out;
  CHECK(remark_of(bench, "crew") == "none" + sum);
  CHECK(bench.read("run/written/crew/data/new") == "kept\n");
  CHECK(list_folder(bench.path() / "run/frozen").size() < 30);
  bench.ok("rm -r crew $BEAMREF_CACHE; sed -i 1q run/run.jsonl; beamref resume run");
  CHECK(remark_in(bench, "run") == "none" + sum);
}

TEST_CASE("an interrupted build leaves nothing behind") {
  const Workbench bench;
  bench.write("crew/bot.ini", "build = mktemp; : > $WORK/began; sleep 100\nrun = actor\n");
  bench.expect(
      130,
      "beamref match crew random & run=$!; until [ -e began ]; do sleep 0.01; done; kill $run; wait $run");
  CHECK(bench.ok("find $TMPDIR $BEAMREF_CACHE/folders -mindepth 1").out.empty());
}

TEST_CASE("a run that is put off plays its bots as they were") {
  const Workbench bench;
  bench.write("crew/bot.sh", shell_sample.text);
  bench.ok("echo then > crew/weights.txt; beamref match crew random --max-turns 2 --later --out run");
  CHECK(bench.cases("run").empty());
  bench.ok("echo now > crew/weights.txt; beamref resume run");
  CHECK(remark_in(bench, "run") == "then");
}
