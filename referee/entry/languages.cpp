#include "entry/languages.hpp"

#include <algorithm>

#include "entry/file_kinds.hpp"
#include "entry/unusable_bot.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {

std::span<const Language> all_languages() {
  static const std::vector<Language> languages{
      {"C",
       {".c"},
       {".h", ".inc"},
       {},
       {"gcc", "clang", "cc"},
       "-O2 -pthread -o {program} -x c {files} -lm",
       "main"},
      {"C++",
       {".cpp", ".cc", ".cxx"},
       {".h", ".hpp", ".hh", ".hxx", ".c", ".inc", ".inl", ".ipp", ".tpp"},
       {},
       {"g++", "clang++", "c++"},
       "-O2 -std=gnu++20 -pthread -o {program} -x c++ {files}",
       "main"},
      {"Rust",
       {".rs"},
       {},
       {"mod "},
       {"rustc"},
       "-O --edition=2021 --crate-name=bot -o {program} {files}",
       "fn main"},
      {"Go", {".go"}, {".mod", ".sum"}, {"\""}, {"go"}, "build -o {program} {files}", "func main"},
      // The default way to join strings adds a third to a short game.
      {"Java",
       {".java"},
       {".class"},
       {""},
       {"javac"},
       "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -proc:none -XDstringConcat=inline -encoding UTF-8 -d "
       "{program} {files}",
       "void main"},
      {"Python", {".py"}, {}, {"import "}, {"python3"}},
      {"JavaScript", {".js", ".mjs", ".cjs"}, {".json"}, {"require", "import", "from "}, {"node", "nodejs"}},
  };
  return languages;
}

bool Language::is_made_of(const fs::path& file) const {
  return has_extension(file, extensions) || has_extension(file, companions);
}

bool Language::has_main(const fs::path& file) const {
  const std::string source = file_start(file, most_scanned_bytes);
  for (std::string_view line : lines_of(source)) {
    line = trimmed(line.substr(0, line.find("//")));
    const std::size_t at = line.find(main);
    if (at == std::string_view::npos || line.starts_with('*')) continue;
    const bool starts_word = at == 0 || line[at - 1] == ' ' || line[at - 1] == '\t';
    if (starts_word && trimmed(line.substr(at + main.size())).starts_with('(')) return true;
  }
  return false;
}

std::string Language::tool() const {
  const auto found =
      std::ranges::find_if(tools, [](std::string_view tool) { return find_on_path(tool).has_value(); });
  if (found == tools.end()) reject("a {} bot needs {}, which is not on PATH", name, tools.front());
  return std::string(*found);
}

const Language* language_of(const fs::path& file) {
  const std::span languages = all_languages();
  const std::string extension = extension_of(file.native());
  const auto found = std::ranges::find_if(languages, [&](const Language& language) {
    return std::ranges::count(language.extensions, extension) > 0;
  });
  return found == languages.end() ? nullptr : &*found;
}

const Language& language_named(std::string_view name) {
  return *std::ranges::find(all_languages(), name, &Language::name);
}

}  // namespace beamref
