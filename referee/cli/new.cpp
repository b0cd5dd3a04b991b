#include <fcntl.h>

#include <algorithm>

#include "cli/arguments.hpp"
#include "entry/spec.hpp"
#include "support/assets.hpp"
#include "support/files.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::array<std::string_view, 5> languages{"cpp", "python", "javascript", "java", "rust"};

struct Starter {
  std::string_view build;
  std::string_view run;
  std::string_view ignored;
};

// In the order of `languages`.
constexpr std::array<Starter, 5> starters{{
    {"g++ -O2 -std=gnu++20 -pthread -o bot *.cpp", "./bot", "/bot\n*.o\n"},
    {"", "python3 bot.py", "__pycache__/\n.venv/\n"},
    {"", "node bot.js", "node_modules/\n"},
    {"javac -encoding UTF-8 -XDstringConcat=inline -d classes *.java", "java -cp classes Bot", "/classes/\n"},
    {"rustc -O --edition=2021 -o bot bot.rs", "./bot", "/bot\n"},
}};

// Returns false if there is one already.
bool write_new(const fs::path& path, std::string_view text) {
  if (fs::exists(fs::symlink_status(path))) return false;
  if (write_all(open_file(path, O_WRONLY | O_CREAT | O_EXCL).get(), text)) return true;
  const std::string reason = errno_text();
  fs::remove(path);
  fail("cannot write {}: {}", path.string(), reason);
}

ExitCode write_starter(const Arguments& arguments) {
  const std::size_t language = choose(arguments.operands()[0], languages);
  const std::string assets = fmt::format("bots/starters/{}/", languages[language]);
  const Asset& source =
      *std::ranges::find_if(all_assets(), [&](const Asset& file) { return file.path.starts_with(assets); });
  const fs::path folder = arguments.operands()[1];
  const fs::path path = folder / source.path.substr(assets.size());
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) fail("cannot make the folder '{}': {}", folder.string(), error.message());
  if (!write_new(path, source.text))
    fail("{} exists already, and is left as it is; choose another folder", path.string());

  const auto& [build, run, ignored] = starters[language];
  const bool has_own_settings = write_new(
      folder / "bot.ini",
      fmt::format(
          "# How to build and run this bot. Both commands run in a frozen copy of this folder.\n{}run = {}\n",
          build.empty() ? "" : fmt::format("build = {}\n", build), run));
  write_new(folder / ".gitignore", fmt::format("beamref-runs/\n*.log\n{}", ignored));
  // A folder's bare name could also be a built-in's, or a program's on PATH.
  const bool is_ambiguous =
      try_to_resolve(folder, "/nowhere") && folder.is_relative() && !folder.has_parent_path();
  const std::string bot = !has_own_settings ? path.native()
                          : is_ambiguous    ? "./" + folder.native()
                                            : folder.native();
  print(fmt::format(
      "Wrote {0}{1}. It moves at random. Next:\n  beamref check {2}\n  beamref suite {2} random\n",
      printable(shell_word(path.string())), has_own_settings ? ", with a bot.ini beside it" : "",
      printable(shell_word(bot))));
  return exit_done;
}

}  // namespace

Command new_command() {
  return {.name = "new",
          .operands = "cpp|python|javascript|java|rust DIR",
          .least_operands = 2,
          .most_operands = 2,
          .summary = "Write a starter bot.",
          .details = "It is one source file, a bot.ini and a .gitignore. No file is overwritten.",
          .examples = {"new python mybot"},
          .run = write_starter};
}

}  // namespace beamref
