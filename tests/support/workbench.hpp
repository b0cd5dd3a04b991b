// A fresh folder in which a test runs the real binary through a shell, as a user would.
#pragma once

#include <string>
#include <vector>

#include <boost/json/value.hpp>

#include "support/catch.hpp"
#include "support/files.hpp"

namespace beamref::testing {

struct Ran {
  int code = 0;
  std::string out;
  std::string err;

  std::string all() const { return out + err; }
  boost::json::value json() const;
};

// `beamref` and the test bots are on PATH, and $SOURCE is the source tree. A bot starts in a folder of its
// own, and finds the test's as $WORK.
class Workbench {
 public:
  Workbench();

  const fs::path& path() const { return path_; }

  // With bash, and a time limit that only a hang reaches.
  Ran run(const std::string& script) const;
  // Requires this exit code.
  Ran expect(int code, const std::string& script) const;
  Ran ok(const std::string& script) const { return expect(0, script); }

  // A file that starts with #! is made executable.
  void write(const fs::path& file, std::string_view text) const;
  std::string read(const fs::path& file) const;

  // The cases of the run in `folder`, by number, without what depends on timing.
  std::vector<boost::json::value> cases(const fs::path& folder) const;

 private:
  TemporaryFolder root_;
  fs::path path_;
};

// Skips the test on a kernel that has no sandbox. Call it first.
void need_sandbox();
// For a test that has a part to run without one. If false, it warns.
bool has_sandbox();

// The folder of outside data, for tests with the tag [.shared].
fs::path shared_folder();
std::vector<boost::json::value> json_lines(const fs::path& file);
std::string text_of(const boost::json::value& string);

}  // namespace beamref::testing

#define CHECK_WHETHER(is_expected, text, part)                                 \
  [](std::string_view searched, std::string_view sought) {                     \
    INFO("looking for: " << sought << "\nin: " << searched);                   \
    CHECK((searched.find(sought) != std::string_view::npos) == (is_expected)); \
  }(text, part)
#define CHECK_HAS(text, part) CHECK_WHETHER(true, text, part)
#define CHECK_LACKS(text, part) CHECK_WHETHER(false, text, part)
