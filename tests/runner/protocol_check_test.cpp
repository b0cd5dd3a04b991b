#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("the built-in bots pass check") {
  const std::string bot = GENERATE("random", "greedy");
  CHECK_HAS(Workbench().ok("beamref check " + bot).out, "ok    is safe for --reuse");
}

TEST_CASE("check finds each usual slip in a starter, and says what to mend") {
  struct Row {
    std::string edit;
    std::string step;
    const char* advice;
  };
  const Row row = GENERATE(
      Row{"s/, flush=True//", "starts and answers", "Flush standard output"},
      Row{"s/^def main.*/&\\n    import io; sys.stdin = io.StringIO(sys.stdin.read())/", "starts and answers",
          "only at the end of its input"},
      Row{"s/    width, height = map/    height, width = map/", "plays on boards that are not square",
          "swapped"},
      Row{"s/\\[int(cell\\[1:\\])\\]/[cell]/", "moves as defender", "not b3"},
      Row{"s/^    own = /    print(\"thinking\")\\n&/", "moves as defender", "standard error"},
      Row{"s/^        print.*/&; print(*choose_move(state), flush=True)/", "prints one line for a move",
          "exactly"},
      Row{"s/^    own = .*/&\\n    if random.random() < 0.4: print(*own.keys(), sep=\" u\\\\n\", end=\" "
          "u\\\\n\")/",
          "prints one line for a move", "left over"},
      Row{"s/while state := /if state := /", "plays on a small board", "must loop"},
      Row{"s/state.beams if state.attacking else state.targets$/state.targets/", "moves as attacker",
          "the other side"},
      Row{"s/^    own = .*/&\\n    own = choose_move.__dict__.setdefault(\"own\", own)/",
          "plays on after losing a Target", "destroyed"},
      Row{"s/^    own = .*/&\\n    __import__(\"time\").sleep(0.02)/", "keeps within its time",
          "for the game"},
      Row{"s/^    own = .*/&\\n    n = read_state.n = getattr(read_state, \"n\", 0) + 1; assert n < 7 or "
          "state.width < 30/",
          "lasts through a longer game", "AssertionError"},
      Row{"$a\\    while True: pass", "leaves at the end of its input", "leave the loop"},
      Row{"s/if state.attacking else/if choose_move.__dict__.setdefault(\"a\", state.attacking) else/",
          "is safe for --reuse", "earlier game"});
  const Workbench bench;
  bench.ok("beamref new python . && sed -i '" + row.edit + "' bot.py");
  const Ran ran = bench.expect(1,
                               "env -u PYTHONUNBUFFERED beamref check bot.py --move-time 300ms --game-time "
                               "1s --startup-time 500ms | tr -s '\\n ' ' '; exit ${PIPESTATUS[0]}");
  CHECK_HAS(ran.out, "FAIL " + row.step);
  CHECK_HAS(ran.out, row.advice);
}

TEST_CASE("a bot that does not repeat itself passes, with a warning") {
  const Workbench bench;
  const Ran ran = bench.ok("beamref new python . && sed -i /random.seed/d bot.py && beamref check bot.py");
  CHECK_HAS(ran.out, "warn  repeats itself given the same seed");
  CHECK_HAS(ran.out, "BEAMREF_SEED");
  CHECK_HAS(ran.out, "passes, with a warning");
}

TEST_CASE("check gives one table for many entries, and one that is broken stops nobody") {
  const Workbench bench;
  bench.write("unbuilt/bot.c", "not C\n");
  bench.write("unstarted", "#!/nowhere\n");
  bench.ok(
      "beamref new python stateful && sed -i 's/if state.attacking else/"
      "if choose_move.__dict__.setdefault(\"a\", state.attacking) else/' stateful/bot.py");
  const Ran ran = bench.expect(1,
                               "beamref check unbuilt greedy 'quitter=actor exit:1@2' ./unstarted stateful "
                               "--no-sandbox | tr -s ' '; exit ${PIPESTATUS[0]}");
  CHECK_HAS(ran.out, "bot.c:1:1: error");
  CHECK_HAS(ran.out,
            "\n unbuilt FAIL builds and launches\n greedy ok\n quitter FAIL plays on a small board\n"
            " unstarted FAIL builds and launches\n stateful warning is safe for --reuse\n");
  CHECK_HAS(ran.out, "Passed: 2 of 5 entries.");
  bench.ok("beamref check greedy random --no-sandbox");
}

TEST_CASE("check sandboxes a contest's entries") {
  need_sandbox();
  const Workbench bench;
  bench.ok("beamref check \"actor append:$PWD/escaped\" random");
  CHECK_FALSE(fs::exists(bench.path() / "escaped"));
}
