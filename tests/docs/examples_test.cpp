#include <regex>

#include "support/text.hpp"
#include "support/workbench.hpp"

using namespace beamref;
using namespace beamref::testing;

namespace {

std::vector<fs::path> pages() {
  std::vector<fs::path> found = list_folder(SOURCE_DIR);
  for (const fs::path& page : list_folder(SOURCE_DIR "/docs")) found.push_back(page);
  std::erase_if(found, [](const fs::path& file) { return file.extension() != ".md"; });
  REQUIRE(found.size() > 2);
  return found;
}

std::string text_in(const fs::path& page) { return read_text_file(page, 1 << 20); }

std::string examples_in(const std::string& page) {
  std::string script;
  bool is_example = false;
  for (const std::string_view line : lines_of(page)) {
    if (is_example && line != "```") script.append(line) += '\n';
    is_example = is_example ? line != "```" : line == "```sh";
  }
  return script;
}

std::string prose_in(const std::string& page) {
  std::string prose;
  bool is_code = false;
  for (const std::string_view line : lines_of(page)) {
    is_code = is_code != line.starts_with("```");
    if (!is_code) prose.append(line) += '\n';
  }
  return prose;
}

}  // namespace

TEST_CASE("the docs' examples run", "[.toolchains]") {
  REQUIRE_FALSE(examples_in(text_in(SOURCE_DIR "/docs/commands.md")).empty());
  for (const fs::path& page : pages()) {
    INFO(page);
    Workbench().ok("set -e -o pipefail\nexport GIT_{AUTHOR,COMMITTER}_{NAME,EMAIL}=test\n" +
                   examples_in(text_in(page)));
  }
}

TEST_CASE("the docs' links lead to files") {
  const std::regex link(R"(\]\(([^):#]+)[)#])");
  REQUIRE(std::regex_search(text_in(SOURCE_DIR "/README.md"), link));
  for (const fs::path& page : pages()) {
    const std::string text = prose_in(text_in(page));
    for (std::sregex_iterator found(text.begin(), text.end(), link), end; found != end; ++found) {
      INFO(page << " links to " << found->str(1));
      CHECK(fs::exists(page.parent_path() / found->str(1)));
    }
  }
}

TEST_CASE("the docs name every option") {
  std::string docs;
  for (const fs::path& page : pages()) docs += text_in(page);
  const Ran options = Workbench().ok(
      "set -o pipefail; beamref help --bash-completion | grep -oE -- '--[a-z][a-z-]+' | sort -u");
  CHECK_HAS(options.out, "--move-time\n");
  for (const std::string_view option : lines_of(options.out)) {
    INFO(option);
    CHECK(std::regex_search(docs, std::regex("--(no-)?" + std::string(option.substr(2)) + "[^a-z-]")));
  }
}
