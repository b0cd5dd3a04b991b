#include "entry/gather/presets.hpp"

#include <algorithm>

#include <boost/json/parse.hpp>

#include "entry/file_kinds.hpp"
#include "entry/gather/bot_ini.hpp"
#include "entry/mentions.hpp"
#include "entry/unusable_bot.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_candidates_named = 10;

struct BuildSystem {
  std::string_view file;
  std::string_view command;
};

// The first whose file is there decides. CMake may have written the Makefile.
constexpr std::array<BuildSystem, 6> build_systems{{
    {"Cargo.toml", "cargo build --release"},
    {"CMakeLists.txt",
     "cmake -S . -B beamref-build -DCMAKE_BUILD_TYPE=Release && cmake --build beamref-build"},
    {"GNUmakefile", "make"},
    {"makefile", "make"},
    {"Makefile", "make"},
    {"go.mod", "go build -o . ./..."},
}};

bool is_aside(std::string_view file) {
  const std::string path = lower_case(file);
  return std::ranges::any_of(split_at(path, '/'), [](std::string_view part) {
    const std::string_view name = part.substr(0, part.rfind('.'));
    return part.starts_with('.') || name == "node_modules" || name == "test" || name == "tests" ||
           name == "examples" || name.starts_with("test_") || name.ends_with("_test") || name == "setup" ||
           name == "__init__";
  });
}

bool is_paperwork(const fs::path& file) {
  const std::string name = lower_case(file.stem().native());
  return name.starts_with('.') || name == "readme" || name == "license" ||
         has_extension(file, {".md", ".pdf"});
}

bool is_compiled(const fs::path& file) {
  const Language* language = language_of(file);
  return language != nullptr && language->is_compiled();
}

class Folder {
 public:
  explicit Folder(const Draft& draft) : draft_(draft), prefix_(draft.home.native() + "/") {}

  bool has(const fs::path& file) const {
    return draft_.files.contains((draft_.home / file).lexically_normal());
  }
  fs::path bytes_of(const fs::path& file) const { return draft_.real(draft_.home / file); }

  std::vector<fs::path> files() const {
    std::vector<fs::path> all;
    for (auto file = draft_.files.lower_bound(prefix_);
         file != draft_.files.end() && file->first.starts_with(prefix_); ++file) {
      const std::string_view path = std::string_view(file->first).substr(prefix_.size());
      if (file->second.type != FileType::link && !is_aside(path)) all.emplace_back(path);
    }
    return all;
  }

  // The one folder that holds all but the paperwork, or nothing.
  std::string wrapped_folder() const {
    std::string only;
    for (auto file = draft_.files.lower_bound(prefix_);
         file != draft_.files.end() && file->first.starts_with(prefix_); ++file) {
      const std::string path = file->first.substr(prefix_.size());
      const std::string first = path.substr(0, path.find('/'));
      if (first == only || is_paperwork(first)) continue;
      if (first == path || !only.empty()) return {};
      only = first;
    }
    return only;
  }

  std::string build_command() const {
    const auto* system =
        std::ranges::find_if(build_systems, [&](const BuildSystem& row) { return has(row.file); });
    // A Python project's Makefile runs its tests.
    if (system == build_systems.end() ||
        std::ranges::none_of(draft_.files, [](const auto& file) { return is_compiled(file.first); }))
      return {};
    const std::string_view tool = system->command.substr(0, system->command.find(' '));
    if (!find_on_path(tool))
      reject("{} has a {}, and so needs {}, which is not on PATH", draft_.name, system->file, tool);
    return std::string(system->command);
  }

  std::vector<std::string> start_in_package_json() const {
    boost::system::error_code unreadable;
    const std::string text =
        has("package.json") ? file_start(bytes_of("package.json"), most_scanned_bytes) : "";
    const boost::json::value package = boost::json::parse(without_byte_order_mark(text), unreadable);
    for (const std::string_view field : {"/scripts/start", "/main", "/bin"}) {
      const boost::json::value* value = package.find_pointer(field, unreadable);
      if (value == nullptr || !value->is_string()) continue;
      const std::string line(value->get_string());
      if (line.starts_with("node ") && line.find_first_of("&|;>$") == std::string::npos)
        return split_words(line);
      if (has(line)) return {language_named("JavaScript").tool(), line};
    }
    return {};
  }

  // Scripts count at the top only, unless there are none there. A compiled program may be anywhere.
  std::vector<fs::path> programs() const {
    std::vector<fs::path> found;
    std::vector<fs::path> deeper;
    std::vector<fs::path> without_main;
    for (const fs::path& file : files()) {
      const Language* language = language_of(file);
      if (language != nullptr && language->is_compiled()) {
        (language->has_main(bytes_of(file)) ? found : without_main).push_back(file);
      } else if (!file.has_parent_path()) {
        if (is_program(bytes_of(file))) found.push_back(file);
      } else if (std::ranges::count(file.native(), '/') == 1) {
        deeper.push_back(file);
      }
    }
    // An entry point may be in a header or a macro. If there is none, the compiler explains that best.
    if (std::ranges::none_of(found, is_compiled)) {
      const bool is_alone = found.empty() && without_main.size() == 1;
      std::ranges::copy_if(without_main, std::back_inserter(found),
                           [&](const fs::path& file) { return is_alone || has_usual_name(file); });
    }
    if (std::ranges::any_of(found, is_compiled))
      std::erase_if(found, [&](const fs::path& file) { return is_built(file); });
    if (!found.empty()) return found;
    std::erase_if(deeper, [&](const fs::path& file) { return !is_program(bytes_of(file)); });
    return deeper;
  }

  // Its only program, the one with the likeliest name, or the one that no other uses.
  std::vector<fs::path> likeliest(std::vector<fs::path> candidates) const {
    if (candidates.size() < 2) return candidates;
    const auto rank = [](const fs::path& file) {
      return std::pair(usual_name_rank(file), file.has_parent_path());
    };
    const auto best = rank(std::ranges::min(candidates, {}, rank));
    if (has_usual_name(std::ranges::min(candidates, {}, rank)))
      std::erase_if(candidates, [&](const fs::path& file) { return rank(file) != best; });
    const std::set<std::string> used = names_used_by(candidates);
    std::vector<fs::path> unused = candidates;
    std::erase_if(unused, [&](const fs::path& file) {
      return used.contains(file.filename()) || used.contains(file.stem());
    });
    return unused.empty() ? candidates : unused;
  }

  Recipe recipe_to_run(const fs::path& file) const {
    if (file.filename() == "__main__.py" && file.has_parent_path())
      return {.run = {language_named("Python").tool(), "-m", file.parent_path()}};
    std::vector<fs::path> helpers = files();
    std::erase_if(helpers, [](const fs::path& helper) { return language_of(helper) == nullptr; });
    if (language_of(file) != nullptr && language_of(file)->is_made_of("a.h")) {
      const std::set<std::string> included = names_used_by(helpers, "#include");
      std::erase_if(helpers, [&](const fs::path& helper) { return included.contains(helper.filename()); });
    }
    return recipe_for_file(draft_, file, helpers);
  }

 private:
  bool is_built(const fs::path& file) const {
    return has_extension(file, {".jar"}) || is_native_program(bytes_of(file));
  }

  std::set<std::string> names_used_by(const std::vector<fs::path>& users,
                                      std::string_view import_word = {}) const {
    const Language by_word{.import_words = {import_word}};
    std::set<std::string> names;
    for (const fs::path& user : users) {
      const bool is_script = is_shell_script(bytes_of(user));
      for (const auto& [word, mention] :
           mentions_in(bytes_of(user), import_word.empty() ? language_of(user) : &by_word)) {
        const fs::path name = fs::path(word).filename();
        if ((mention.is_imported || is_script) && name != user.filename() && name != user.stem())
          names.insert(name);
      }
    }
    return names;
  }

  const Draft& draft_;
  std::string prefix_;
};

// "run = bot.py" and "run = bot" mean the file here.
Recipe completed(Recipe written, Draft& draft) {
  const Folder folder(draft);
  auto program = std::ranges::find_if_not(written.run, is_variable_setting);
  draft.variables.insert(draft.variables.begin(), written.run.begin(), program);
  program = written.run.erase(written.run.begin(), program);
  if (program == written.run.end()) return written;
  const fs::path file = fs::path(*program).lexically_normal();
  if (!folder.has(file) || !stays_inside(file.native()) ||
      draft.files.at(draft.home / file).type == FileType::link) {
    if (program->find('/') == std::string::npos && !find_on_path(*program) && !written.build.empty())
      program->insert(0, "./");
    return written;
  }
  Recipe recipe = folder.recipe_to_run(file);
  if (!written.build.empty())
    recipe.build = written.build + (recipe.build.empty() ? "" : "\n" + recipe.build);
  draft.arguments.insert(draft.arguments.begin(), program + 1, written.run.end());
  return recipe;
}

}  // namespace

Recipe recipe_for_folder(Draft& draft) {
  const Folder folder(draft);
  BotIni written = folder.has(bot_ini_name) ? read_bot_ini(folder.bytes_of(bot_ini_name)) : BotIni();
  if (!written.run.empty()) {
    // Otherwise the program that the user last made by hand would play, whatever the sources say.
    if (!written.has_build && !is_compiled(*std::ranges::find_if_not(written.run, is_variable_setting)))
      written.build = folder.build_command();
    return completed(written, draft);
  }

  const std::string inner = folder.wrapped_folder();
  if (!inner.empty() && !(folder.has(inner + "/__main__.py") && folder.has(inner + "/__init__.py"))) {
    draft.home /= inner;
    return recipe_for_folder(draft);
  }
  Recipe recipe{written.has_build ? written.build : folder.build_command()};
  for (const char* script : {"run.sh", "run"}) {
    if (folder.has(script) && !shebang_of(folder.bytes_of(script)).empty())
      return completed({recipe.build, {script}}, draft);
  }
  if (folder.has("run.sh")) return completed({recipe.build, {"run.sh"}}, draft);
  recipe.run = folder.start_in_package_json();
  if (!recipe.run.empty()) return recipe;

  // What a build makes is the program, unless it only serves a script.
  const auto is_script = [&](const char* file) { return folder.has(file); };
  if (!recipe.build.empty() &&
      std::ranges::none_of(std::array{"bot.py", "main.py", "__main__.py"}, is_script))
    return recipe;
  const std::vector<fs::path> programs = folder.programs();
  if (!recipe.build.empty() && std::ranges::any_of(programs, is_compiled)) return recipe;
  if (programs.empty() && draft.has_file_of({".class"})) return recipe;
  const std::vector<fs::path> candidates = folder.likeliest(programs);
  if (candidates.size() == 1) {
    const Recipe chosen = folder.recipe_to_run(candidates.front());
    return {recipe.build.empty() ? chosen.build : recipe.build, chosen.run, chosen.likely_name};
  }
  reject_as_unclear(draft.name, {candidates.begin(), candidates.end()}, recipe.build,
                    candidates.empty() ? "./bot" : shell_word(candidates.front().native()));
}

void reject_as_unclear(const std::string& name, const std::vector<std::string>& candidates,
                       const std::string& build, const std::string& example_run) {
  std::vector<std::string> named(candidates.begin(),
                                 candidates.begin() + std::min(candidates.size(), most_candidates_named));
  if (named.size() < candidates.size()) named.emplace_back("...");
  reject(
      "{} has no one obvious program{}.\nSay how to run it in a bot.ini in its folder, such as:\n{}  run = "
      "{}",
      name, candidates.empty() ? "" : ": it could be " + joined(named, " or "),
      build.empty() ? "" : "  build = " + build + "\n", example_run);
}

}  // namespace beamref
