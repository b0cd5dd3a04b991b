#include "entry/own_files.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>

#include "entry/languages.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_files = 2000;
constexpr std::size_t most_scanned_bytes = 1 << 20;

bool is_name_character(unsigned char c) {
  return std::isalnum(c) != 0 || c >= 0x80 || c == '_' || c == '-' || c == '.' || c == '/';
}

std::vector<std::string_view> words_in(std::string_view text) {
  std::vector<std::string_view> words;
  for (const char* next = text.begin(); next != text.end();) {
    const char* start = std::find_if(next, text.end(), is_name_character);
    next = std::find_if_not(start, text.end(), is_name_character);
    words.emplace_back(start, next);
  }
  return words;
}

// Every word on an import line that could be a file's name, without its extension or with it.
std::set<std::string> imported_names(const std::string& source, const Language& language) {
  const bool names_paths = language.id != Language::Id::python && language.id != Language::Id::java;
  std::set<std::string> names;
  for (const std::string_view line : lines_of(source)) {
    const auto is_in_line = [&](std::string_view word) { return line.find(word) != std::string_view::npos; };
    if (std::ranges::none_of(language.import_words, is_in_line)) continue;
    for (std::string_view name : words_in(line)) {
      if (language.id == Language::Id::go) name = name.substr(name.rfind('/') + 1);
      if (!names_paths) name.remove_prefix(std::min(name.find_first_not_of('.'), name.size()));
      if (!names_paths) name = name.substr(0, name.find_first_of("./"));
      if (name.find_first_not_of("./") != std::string_view::npos && !name.starts_with('/'))
        names.emplace(name);
    }
  }
  return names;
}

class ImportSearch {
 public:
  ImportSearch(const fs::path& main, const Language& language, const std::set<fs::path>& entries)
      : language_(language), entries_(entries), files_{main} {
    const fs::path folder = main.parent_path();
    if (language.id == Language::Id::go) add_rest_of_go_package(folder);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
    for (std::size_t next = 0; next < files_.size(); ++next) {
      const fs::path file = files_[next];
      for (const std::string& name : imported_names(file_start(file, most_scanned_bytes), language)) {
        add_named(file.parent_path() / name);
        if (file.parent_path() != folder) add_named(folder / name);
      }
    }
    if (language.id == Language::Id::javascript) add(folder / "package.json");
    if (language.id == Language::Id::go) add(folder / "go.mod");
  }

  std::vector<fs::path> files() && { return std::move(files_); }

 private:
  bool is_importable(const fs::path& file) const {
    return std::ranges::count(language_.imported_extensions, file.extension().string()) > 0;
  }

  void add(const fs::path& file) {
    std::error_code no;
    if (files_.size() >= most_files || !fs::is_regular_file(file, no)) return;
    const fs::path normal = file.lexically_normal();
    // These two name no files, so what is found is a guess, and the compiler is given every guess.
    const bool is_guess = language_.id == Language::Id::go || language_.id == Language::Id::java;
    if (is_guess && entries_.contains(normal)) return;
    if (std::ranges::find(files_, normal) == files_.end()) files_.push_back(normal);
  }

  void add_named(const fs::path& name) {
    if (!tried_.insert(name.lexically_normal()).second) return;
    if (is_importable(name)) add(name);
    if (language_.id == Language::Id::c || language_.id == Language::Id::cpp) return;
    for (const std::string_view extension : language_.imported_extensions)
      add(name.string().append(extension));
    add_package(name, 6);
  }

  void add_package(const fs::path& folder, int depth) {
    for (const fs::path& entry : list_folder(folder)) {
      if (is_importable(entry)) add(entry);
      if (depth > 0 && !entry.has_extension()) add_package(entry, depth - 1);
    }
  }

  // Other bots may share the folder, each with a main function of its own, and helpers that would clash.
  void add_rest_of_go_package(const fs::path& folder) {
    std::vector<fs::path> helpers;
    for (const fs::path& entry : list_folder(folder)) {
      if (!is_importable(entry) || entry == files_.front() || entry.string().ends_with("_test.go")) continue;
      if (file_start(entry, most_scanned_bytes).find("func main(") == std::string::npos)
        helpers.push_back(entry);
    }
    for (const fs::path& helper : helpers) add(helper);
  }

  const Language& language_;
  const std::set<fs::path>& entries_;
  std::vector<fs::path> files_;
  std::set<fs::path> tried_;
};

bool has_extension(const fs::path& file, std::initializer_list<std::string_view> extensions) {
  return std::ranges::count(extensions, lower_case(file.extension().string())) > 0;
}

bool is_code(const fs::path& file) {
  const std::string start = file_start(file, 4);
  return language_of(file) != nullptr || start.starts_with("#!") || start == "\177ELF" ||
         has_extension(file,
                       {".sh",  ".bash", ".rb", ".pl",  ".lua",   ".php", ".ts",  ".jl",   ".r",  ".tcl",
                        ".awk", ".exs",  ".hs", ".jar", ".class", ".dll", ".exe", ".wasm", ".so", ".pyz"});
}

}  // namespace

std::string file_start(const fs::path& file, std::size_t most) {
  std::error_code unreadable;
  const std::uintmax_t size = fs::file_size(file, unreadable);
  if (unreadable) return {};
  std::string start(std::min<std::uintmax_t>(size, most), '\0');
  start.resize(std::ifstream(file).read(start.data(), std::ssize(start)).gcount());
  return start;
}

std::vector<std::string> shebang_of(const fs::path& file) {
  const std::string start = file_start(file, 256);
  const std::string line = start.substr(0, start.find('\n'));
  // The kernel would take a carriage return for part of the interpreter's name.
  if (!line.starts_with("#!") || line.ends_with('\r')) return {};
  std::istringstream words(line.substr(2));
  return {std::istream_iterator<std::string>(words), {}};
}

bool is_code_or_model(const fs::path& file) {
  return is_code(file) ||
         has_extension(file, {".bin", ".nnue", ".onnx", ".pt", ".pth", ".npy", ".npz", ".pkl", ".weights",
                              ".model", ".json", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".conf"});
}

std::vector<fs::path> with_imports(const fs::path& main, const std::set<fs::path>& entries) {
  const Language* language = language_of(main);
  return language == nullptr ? std::vector{main} : ImportSearch(main, *language, entries).files();
}

// A script may write one as $DIR/real.py, so each tail of a path is tried.
std::set<fs::path> programs_run_by(const fs::path& script) {
  const auto is_shell = [](const std::string& word) { return word.ends_with("sh"); };
  if (!has_extension(script, {".sh", ".bash"}) && std::ranges::none_of(shebang_of(script), is_shell))
    return {};
  std::set<fs::path> programs;
  const std::string text = file_start(script, most_scanned_bytes);
  for (std::string_view word : words_in(text)) {
    for (; !word.empty(); word.remove_prefix(std::min(word.find('/'), word.size() - 1) + 1)) {
      const fs::path file = (script.parent_path() / word).lexically_normal();
      std::error_code no;
      if (word[0] != '/' && is_within(file, script.parent_path()) && fs::is_regular_file(file, no) &&
          is_code(file))
        programs.insert(file);
    }
  }
  return programs;
}

}  // namespace beamref
