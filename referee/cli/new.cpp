#include <fcntl.h>

#include <algorithm>

#include "cli/arguments.hpp"
#include "support/assets.hpp"
#include "support/files.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::array<std::string_view, 5> languages{"cpp", "python", "javascript", "java", "rust"};

ExitCode write_starter(const Arguments& arguments) {
  const std::string folder =
      fmt::format("bots/starters/{}/", languages[choose(arguments.operands()[0], languages)]);
  const Asset& starter =
      *std::ranges::find_if(all_assets(), [&](const Asset& file) { return file.path.starts_with(folder); });
  const fs::path path = fs::path(arguments.operands()[1]) / starter.path.substr(folder.size());
  std::error_code error;
  fs::create_directories(arguments.operands()[1], error);
  if (error) fail("cannot make the folder '{}': {}", arguments.operands()[1], error.message());
  if (fs::exists(fs::symlink_status(path)))
    fail("{} exists already, and is left as it is; choose another folder", path.string());
  if (!write_all(open_file(path, O_WRONLY | O_CREAT | O_EXCL).get(), starter.text)) {
    const std::string reason = errno_text();
    fs::remove(path);
    fail("cannot write {}: {}", path.string(), reason);
  }
  print(fmt::format("Wrote {0}. It moves at random. Next:\n  beamref check {0}\n  beamref suite {0} random\n",
                    printable(shell_word(path.string()))));
  return exit_done;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "cpp|python|javascript|java|rust DIR",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Write a starter bot.",
          .details = "It is one file, and never overwrites another.",
          .examples = {"new python mybot"},
          .run = write_starter};
}

}  // namespace beamref
