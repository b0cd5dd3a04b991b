#include "support/workbench.hpp"

#include <sys/wait.h>

#include <algorithm>

#include <boost/json/parse.hpp>
#include <fmt/format.h>

#include "sandbox/landlock.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref::testing {
namespace {

constexpr std::size_t any_size = 1 << 30;

}  // namespace

boost::json::value Ran::json() const { return boost::json::parse(out); }

Workbench::Workbench() : path_(root_.path() / "work") {
  fs::create_directory(path_);
  fs::create_directory(root_.path() / "tmp");
}

Ran Workbench::run(const std::string& script) const {
  const std::string root = root_.path();
  replace_file(root + "/script", script);
  const std::string command = fmt::format(
      "cd {0}/work && env -u NO_COLOR PATH={1}:{1}/tests:\"$PATH\" SOURCE={2} TMPDIR={0}/tmp "
      "BEAMREF_CACHE={0}/cache WORK={0}/work "
      "timeout -k 5 300 bash {0}/script </dev/null >{0}/out 2>{0}/err",
      shell_word(root), shell_word(BUILD_DIR), shell_word(SOURCE_DIR));
  const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
  return {WEXITSTATUS(status), read_text_file(root + "/out", any_size),
          read_text_file(root + "/err", any_size)};
}

Ran Workbench::expect(int code, const std::string& script) const {
  Ran ran = run(script);
  INFO(script << "\n" << ran.out.substr(0, 4000) << ran.err.substr(0, 4000));
  REQUIRE(ran.code == code);
  return ran;
}

void Workbench::write(const fs::path& file, std::string_view text) const {
  fs::create_directories((path_ / file).parent_path());
  replace_file(path_ / file, text);
  if (text.starts_with("#!")) fs::permissions(path_ / file, static_cast<fs::perms>(0755));
}

std::string Workbench::read(const fs::path& file) const { return read_text_file(path_ / file, any_size); }

std::vector<boost::json::value> Workbench::cases(const fs::path& folder) const {
  std::vector<boost::json::value> lines = json_lines(path_ / folder / "run.jsonl");
  lines.erase(lines.begin());
  for (boost::json::value& line : lines) {
    for (boost::json::value& game : line.at("games").as_array()) {
      game.as_object().erase("turn_us");
      game.as_object().erase("effort");
    }
  }
  std::ranges::sort(lines, {}, [](const boost::json::value& line) { return line.at("case").as_int64(); });
  return lines;
}

bool has_sandbox() {
  try {
    require_sandbox();
    return true;
  } catch (const Error& problem) {
    WARN("SKIPPED: " << problem.what());
    return false;
  }
}

void need_sandbox() {
  if (!has_sandbox()) SKIP("this kernel has no sandbox");
}

fs::path shared_folder() {
  const char* folder = std::getenv("BEAMREF_SHARED");
  REQUIRE(folder != nullptr);
  REQUIRE(fs::is_directory(folder));
  return fs::absolute(folder);
}

std::vector<boost::json::value> json_lines(const fs::path& file) {
  const std::string text = read_text_file(file, any_size);
  std::vector<boost::json::value> lines;
  for (const std::string_view line : lines_of(text)) lines.push_back(boost::json::parse(line));
  return lines;
}

std::string text_of(const boost::json::value& string) { return std::string(string.as_string()); }

}  // namespace beamref::testing
