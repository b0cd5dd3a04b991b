#include "support/ranges.hpp"

#include "formats/tune/parameters.hpp"
#include "support/error.hpp"
#include "support/workbench.hpp"

using namespace beamref;

namespace {

std::string names_in(std::string_view spec, std::string_view file_text = "") {
  const Parameters parameters(spec, {file_text.empty() ? "" : "weights", std::string(file_text)});
  return parameters.listed(parameters.start());
}

std::string refusal_of(std::string_view spec, std::string_view file_text = "") try {
  return "accepted: " + names_in(spec, file_text);
} catch (const Error& problem) {
  return problem.what();
}

}  // namespace

TEST_CASE("a range is named by the word before it, and starts in the middle unless told") {
  CHECK(names_in("./bot room={0.85:0.0..3.0} depth={1..7}") == "room=0.85 depth=4");
  CHECK(names_in("./bot --room {0..2} --max-depth={ 3 : 1 .. 8 } -k{-4..-2}") == "room=1 max-depth=3 k=-3");
  CHECK(names_in("RATE={1e-4..3e-4} ./bot {0..2.0} w={1..3} w={2:1..3}") == "RATE=0.0002 p2=1.0 w=2 w_2=2");
  CHECK(names_in("./bot '{\"area\": {0..10}}' ${HOME} ${1} {} 重み={0..2}") == "area=5 重み=1");
}

TEST_CASE("a data file keeps its own braces and bytes") {
  const std::string text = "room {0.0..1.0}\r\n{\"a\": {1, 2}, \"up\": {\"../x\"}, \"b\": {3:1..5}}\r\n";
  const Parameters parameters("./bot n={1..3}", {"weights", text});
  CHECK(parameters.listed(parameters.start()) == "n=2 room=0.5 b=3");
  CHECK(parameters.spec_with({"1", "0.25", "4"}) == "./bot n=1");
  CHECK(parameters.file_with({"1", "0.25", "4"}) ==
        "room 0.25\r\n{\"a\": {1, 2}, \"up\": {\"../x\"}, \"b\": 4}\r\n");
}

TEST_CASE("a bad range is refused with its cause") {
  for (const char* range : {"{1-8}", "{1,8}", "{1...8}", "{1..}", "{..8}", "{a..b}", "{1..2..3}", "{:1..8}",
                            "{0.5:1.0}", "{0,5..1,5}", "{0..inf}", "{nan:0..1}", "{1:2:0..3}"}) {
    CHECK_HAS(refusal_of(std::string("./bot ok={1..2} x=") + range), range + std::string(" is not a range"));
  }
  CHECK_HAS(refusal_of("./bot {3..3}"), "{3..3} is empty");
  CHECK_HAS(refusal_of("./bot {8..1}"), "is empty");
  CHECK_HAS(refusal_of("./bot {9:1..8}"), "starts outside");
  CHECK_HAS(refusal_of("./bot {1..8"), "no closing brace");
  CHECK_HAS(refusal_of("./bot {1..1e18}"), "beyond");
  CHECK_HAS(refusal_of("./bot depth=3"), "no range to tune");
  CHECK_HAS(refusal_of("./bot {1..8}", "a=1"), "weights has no range");
  CHECK_HAS(refusal_of("./bot", "a=1\nb={2..1}"), "weights, line 2: {2..1} is empty");
  std::string many;
  for (int i = 0; i <= max_parameters; ++i) many += "{0..1} ";
  CHECK_HAS(refusal_of("./bot", many), "the limit is 100");
}

TEST_CASE("every value that is written reads back inside its range") {
  const Parameters parameters("{-0.3..0.1} {-5..5} {1e-9..7e-9} {0.123456789..1000.0} {0..1000000000000}",
                              {});
  for (int step = 0; step <= 1000; ++step) {
    const Values values = parameters.values_at(Point(5, step / 1000.0));
    const std::optional<Point> point = parameters.point_of(values);
    REQUIRE(point);
    REQUIRE(parameters.values_at(*point) == values);
    REQUIRE(std::abs((*point)[2] - step / 1000.0) < 1e-4);
    REQUIRE(values[0].find('.') != std::string::npos);
    REQUIRE(values[1] != "-0");
  }
}
