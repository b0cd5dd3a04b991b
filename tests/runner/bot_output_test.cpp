#include "support/capped_text.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

TEST_CASE("capped text keeps both ends, however it arrives") {
  std::string whole;
  for (int line = 0; line < 500; ++line) whole += "line " + std::to_string(line) + "\n";
  const std::size_t piece = GENERATE(1, 7, 64, 5000);
  CappedText text(100);
  for (std::size_t at = 0; at < whole.size(); at += piece)
    text.append(std::string_view(whole).substr(at, piece));
  CHECK(text.text() ==
        "line 0\nline 1\nline 2\nline 3\nline 4\nline 5\nline 6\n[4296 bytes dropped]\n"
        "line 495\nline 496\nline 497\nline 498\nline 499\n");
  text.keep_last(20);
  CHECK(text.text() == "line 498\nline 499\n");
  CHECK(capped(whole, whole.size()) == whole);
}

TEST_CASE("a chatty bot is capped, and silences neither its remarks nor its later turns") {
  const Workbench bench;
  bench.ok("beamref match 'actor flood-err:1 log:end remark:hello' actor --max-turns 60 --out run");
  CHECK(bench.read("run/run.jsonl").size() < 170'000);
  const auto last = bench.cases("run")[0].at("games").at(0).at("notes").as_array().back();
  CHECK(last.at("turn") == 60);
  CHECK_HAS(text_of(last.at("reply")), "hello");
  CHECK_HAS(text_of(last.at("stderr")), "bytes dropped]\nzzz");
  CHECK(text_of(last.at("stderr")).ends_with("end\n"));
}

TEST_CASE("the option --max-output raises the caps, and replay --bot has none") {
  const Workbench bench;
  bench.ok(
      "beamref match 'actor flood-err:1' actor --max-turns 24 --max-output 16M --out run && beamref report "
      "run");
  CHECK_LACKS(bench.ok("grep -o 'bytes dropped' run/run.jsonl; true").out, "dropped");
  CHECK(bench.ok("beamref replay run 1 --game 1 --bot 'actor flood-err:3 exit:1' | tr -cd z | wc -c").out ==
        "3145728\n");
  CHECK_HAS(bench.expect(2, "beamref match actor actor --max-output 17M").err, "16");
}

TEST_CASE("a sanitizer's error and frames are in the report", "[.toolchains]") {
  const Workbench bench;
  bench.write("bot.c",
              "#include <stdio.h>\n#include <stdlib.h>\n"
              "int overrun(int *cells) { return cells[4]; }\n"
              "int main(void) { getchar(); return overrun(malloc(16)); }\n");
  const Ran ran =
      bench.expect(2, "gcc -g -fsanitize=address bot.c -o bot && beamref match ./bot actor --out run");
  CHECK_HAS(ran.out, "heap-buffer-overflow");
  CHECK_HAS(ran.out, "in overrun");
  CHECK_HAS(bench.ok("beamref replay run 1 --bot ./bot").out, "allocated by thread");
}
