#include "entry/file_kinds.hpp"

#include <elf.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <sstream>

#include "entry/languages.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// A script that runs the bot comes before the bot.
constexpr std::array<std::string_view, 5> usual_names{"run", "main", "bot", "__main__", "index"};

std::string_view name_of(const fs::path& path) {
  return std::string_view(path.native()).substr(path.native().rfind('/') + 1);
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool holds(const fs::path& folder, const char* name) { return ::access((folder / name).c_str(), F_OK) == 0; }

}  // namespace

bool is_file(const fs::path& path) {
  std::error_code no;
  return fs::is_regular_file(path, no);
}

bool is_folder(const fs::path& path) {
  std::error_code no;
  return fs::is_directory(path, no);
}

std::string extension_of(std::string_view file) {
  const std::size_t dot = file.find_last_of("./");
  return dot == std::string_view::npos || file[dot] == '/' ? "" : lower_case(file.substr(dot));
}

bool has_extension(const fs::path& file, const std::vector<std::string_view>& extensions) {
  return std::ranges::count(extensions, extension_of(file.native())) > 0;
}

std::vector<std::string> shebang_of(const fs::path& file) {
  const std::string start = file_start(file, 256);
  const std::string_view line = without_byte_order_mark(std::string_view(start).substr(0, start.find('\n')));
  if (!line.starts_with("#!")) return {};
  std::istringstream words{std::string(line.substr(2))};
  return {std::istream_iterator<std::string>(words), {}};
}

bool is_shell_script(const fs::path& file) {
  return has_extension(file, {".sh", ".bash"}) ||
         std::ranges::any_of(shebang_of(file), [](const std::string& word) { return word.ends_with("sh"); });
}

bool is_native_program(const fs::path& file) {
  const std::string start = file_start(file, EI_NIDENT + 1);
  if (start.size() <= EI_NIDENT || !start.starts_with(ELFMAG)) return false;
  const bool is_library =
      has_extension(file, {".so", ".node"}) || name_of(file).find(".so.") != std::string_view::npos;
  return start[EI_NIDENT] == ET_EXEC || (start[EI_NIDENT] == ET_DYN && !is_library);
}

bool is_program(const fs::path& file) {
  std::error_code no;
  return fs::is_regular_file(file, no) &&
         (language_of(file) != nullptr || has_extension(file, {".jar", ".sh", ".bash"}) ||
          !shebang_of(file).empty() || is_native_program(file));
}

bool is_code_or_model(const fs::path& file) {
  return is_program(file) ||
         has_extension(file,
                       {".rb",      ".pl",    ".lua",  ".php",  ".ts",  ".jl",    ".r",   ".tcl", ".awk",
                        ".exs",     ".hs",    ".dll",  ".exe",  ".so",  ".class", ".pyz", ".bin", ".wasm",
                        ".nnue",    ".onnx",  ".pt",   ".pth",  ".npy", ".npz",   ".pkl", ".ini", ".cfg",
                        ".weights", ".model", ".json", ".toml", ".yml", ".yaml",  ".conf"});
}

bool is_build_script(const fs::path& file) {
  return is_among(name_of(file), {"Makefile", "makefile", "GNUmakefile", "CMakeLists.txt", "configure"}) ||
         has_extension(file, {".mk", ".mak", ".cmake", ".ninja", ".sh", ".bash"});
}

int usual_name_rank(const fs::path& file) {
  return static_cast<int>(std::ranges::find(usual_names, lower_case(file.stem().string())) -
                          usual_names.begin());
}

bool has_usual_name(const fs::path& file) { return usual_name_rank(file) < std::ssize(usual_names); }

bool is_litter(const fs::path& path, bool names_a_folder) {
  const std::string_view name = name_of(path);
  if (name == ".git") return true;
  if (names_a_folder) {
    const bool is_run = holds(path, "run.jsonl") || holds(path, "shards/1/run.jsonl");
    const bool is_cache =
        (holds(path, "CACHEDIR.TAG") && !is_dependency_folder(path)) || holds(path, "CMakeCache.txt");
    return is_run || is_cache ||
           is_among(name, {"beamref-runs", "__pycache__", "__MACOSX", "CMakeFiles", ".hg", ".svn", ".idea",
                           ".vscode", ".cache"});
  }
  static const std::vector<std::string_view> endings{".log", ".err", ".swp", ".swo", ".gcda", ".gcno"};
  return has_extension(path, endings) || name.ends_with('~') || name.starts_with("._") ||
         name.starts_with(".#") ||
         (name.ends_with(".out") && (name.starts_with("slurm-") || name == "nohup.out")) ||
         is_among(name, {"beamref.ini", ".DS_Store", "Thumbs.db", "CMakeCache.txt", "compile_commands.json"});
}

bool is_dependency_folder(const fs::path& folder) {
  return name_of(folder) == "node_modules" || holds(folder, "pyvenv.cfg");
}

}  // namespace beamref
