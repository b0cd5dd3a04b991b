#include "entry/languages.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace beamref {

std::span<const Language> all_languages() {
  using enum Language::Id;
  static const std::vector<Language> languages{
      {c, "C", {".c"}, {".h", ".c", ".inc"}, {"include"}, {"gcc", "clang", "cc"}},
      {cpp,
       "C++",
       {".cpp", ".cc", ".cxx"},
       {".h", ".hpp", ".hh", ".hxx", ".cpp", ".cc", ".cxx", ".c", ".inc", ".inl", ".ipp"},
       {"include"},
       {"g++", "clang++", "c++"}},
      {rust, "Rust", {".rs"}, {".rs"}, {"mod ", "include!", "#[path"}, {"rustc"}},
      {go, "Go", {".go"}, {".go"}, {"\""}, {"go"}},
      {java, "Java", {".java"}, {".java"}, {""}, {"javac"}},
      {python, "Python", {".py"}, {".py"}, {"import "}, {"python3"}},
      {javascript,
       "JavaScript",
       {".js", ".mjs", ".cjs"},
       {".js", ".mjs", ".cjs", ".json"},
       {"require", "import", "from "},
       {"node", "nodejs"}},
  };
  return languages;
}

const Language* language_of(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  for (const Language& language : all_languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) return &language;
  }
  return nullptr;
}

}  // namespace beamref
