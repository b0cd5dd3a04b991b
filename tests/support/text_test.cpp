#include "support/text.hpp"

#include "support/catch.hpp"
#include "support/error.hpp"
#include "support/quantities.hpp"

using namespace beamref;
using namespace std::chrono_literals;

TEST_CASE("durations need a unit") {
  CHECK(parse_duration("50ms") == 50ms);
  CHECK(parse_duration(" 1.5 S ") == 1500ms);
  CHECK(parse_duration("2min") == 120s);
  for (const char* wrong :
       {"", "50", "s", "-1s", "0s", "1e9s", "nans", "1.2.3s", "1,5s", "99999999999999999999h"}) {
    CHECK_THROWS_AS(parse_duration(wrong), Error);
  }
}

TEST_CASE("sizes need a unit") {
  for (const char* text : {"512M", "512m", "512MB", "512 MiB", "0.5G", "524288k"})
    CHECK(parse_size(text) == 512 << 20);
  for (const char* wrong : {"", "512", "M", "0M", "1K", "512b", "-1G", "99999999999T"})
    CHECK_THROWS_AS(parse_size(wrong), Error);
}

TEST_CASE("quantities read well") {
  CHECK(duration_text(1500ms) == "1.5s");
  CHECK(duration_text(999'700us) == "1s");
  CHECK(duration_text(3725s) == "1h 2min");
  CHECK(size_text(512 << 20) == "512 MiB");
}

TEST_CASE("printable text has no control characters and is UTF-8") {
  CHECK(printable("a\033[2Jb\r\n") == "a\\x1b[2Jb\\x0d\\x0a");
  CHECK(printable("\xc2\x9b\xe2\x80\xae") == "\\x9b\\u202e");
  CHECK(printable("光\xff") == "光\xef\xbf\xbd");
  CHECK(display_width("光a") == 3);
}
