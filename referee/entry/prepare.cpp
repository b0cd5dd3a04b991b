#include "entry/prepare.hpp"

#include <algorithm>

#include "entry/confinement.hpp"
#include "entry/git.hpp"
#include "entry/own_files.hpp"
#include "entry/recipes.hpp"
#include "entry/spec.hpp"
#include "process/process_tree.hpp"
#include "process/tools.hpp"
#include "sandbox/landlock.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// The paths among the arguments, also as in --weights=FILE. A confined bot starts elsewhere, so it gets them
// whole.
void find_named_paths(Bot& bot, const fs::path& directory, bool make_absolute) {
  for (std::string& argument : bot.program.arguments) {
    const std::size_t start = argument.starts_with('-') ? argument.find('=') + 1 : 0;
    const fs::path path = (directory / argument.substr(start)).lexically_normal();
    std::error_code no;
    if (start == argument.size() || !(fs::is_regular_file(path, no) || fs::is_directory(path, no))) continue;
    bot.named_paths.push_back(path);
    if (make_absolute) argument = argument.substr(0, start) + path.string();
  }
}

// A folder on a command line is taken for a class path or a package.
std::vector<fs::path> code_files(const Bot& bot, bool has_own_program) {
  std::vector<fs::path> files;
  for (const fs::path& path : bot.named_paths) {
    const bool is_program = has_own_program && &path == bot.named_paths.data();
    if (is_program || (fs::is_regular_file(path) && is_code_or_model(path))) files.push_back(path);
    for (const fs::path& entry : list_folder(path)) {
      if (entry.extension() == ".class" || entry.filename() == "__main__.py") files.push_back(entry);
    }
  }
  return files;
}

void find_interpreter(Bot& bot, RuntimeFinder& finder) {
  const std::vector<std::string> shebang = shebang_of(bot.program.executable);
  if (shebang.empty()) return;
  if (fs::path(shebang.front()).filename() != "env") {
    bot.runtimes.push_back(runtime_around(shebang.front()));
    return;
  }
  const auto name =
      std::find_if(shebang.begin() + 1, shebang.end(), [](auto& word) { return word[0] != '-'; });
  const std::optional<fs::path> on_path = name == shebang.end() ? std::nullopt : find_on_path(*name);
  if (on_path) bot.runtimes.push_back(finder.find(*on_path, bot.entrant.directory));
}

class Preparer {
 public:
  Preparer(std::span<const Entrant> entrants, const Preparation& preparation)
      : preparation_(preparation), finder_(preparation.workspace, preparation.settings.sandbox) {
    for (const Entrant& entrant : entrants) {
      if (const std::optional<Spec> spec = try_to_resolve(entrant.spec, entrant.directory))
        entries_.insert(fs::weakly_canonical(spec->file));
    }
  }

  void locate(Bot& bot) {
    Spec spec{.command = bot.entrant.spec};
    resolve(spec, bot.entrant.directory);
    if (!spec.revision.empty()) {
      const std::string& revision = bot.entrant.commit.empty() ? spec.revision : bot.entrant.commit;
      const CheckedOut checked_out =
          check_out(spec.file, revision, bot.private_folder, preparation_.workspace);
      spec.file = checked_out.file;
      bot.entrant.commit = checked_out.commit;
    }
    bot.program = {spec.file, spec.arguments, bot.entrant.directory};
    // With arguments, a program on PATH is an interpreter, which machines need not agree on.
    const bool is_tool =
        spec.on_path ? !spec.arguments.empty() && is_shared_tool(spec) : is_system_program(spec.file);
    if (!is_tool) bot.named_paths.push_back(spec.file);
    if (spec.in_folder) bot.named_paths.push_back(spec.file.parent_path());
    find_named_paths(bot, bot.entrant.directory, preparation_.settings.sandbox);
    const std::vector<fs::path> files = take_fingerprint(bot, spec, !is_tool && spec.built_in == nullptr);

    const Language* language = spec.on_path ? nullptr : language_of(spec.file);
    const bool names_its_interpreter = language != nullptr && language->is_interpreted() &&
                                       is_executable_file(spec.file) && !shebang_of(spec.file).empty();
    if (language != nullptr && !names_its_interpreter) {
      plan_build(bot, *language, finder_, preparation_.settings.memory);
    } else if (preparation_.settings.sandbox && spec.built_in == nullptr) {
      bot.runtimes.push_back(spec.on_path ? finder_.find(spec.file, bot.entrant.directory)
                                          : runtime_around(spec.file));
      bot.program.executable = bot.runtimes.back().executable;
      find_interpreter(bot, finder_);
    }
    if (!bot.compiler) bot.watch = FileWatch(files);
  }

 private:
  static bool is_shared_tool(const Spec& spec) {
    const auto is_script = [](const std::string& argument) { return language_of(argument) != nullptr; };
    return is_system_program(fs::canonical(spec.file)) || std::ranges::any_of(spec.arguments, is_script);
  }

  std::vector<fs::path> take_fingerprint(Bot& bot, const Spec& spec, bool has_own_program) const {
    std::vector<fs::path> files;
    std::vector<std::string> words = spec.arguments;
    for (const fs::path& main : code_files(bot, has_own_program)) {
      if (spec.built_in != nullptr && main == spec.file) continue;
      const std::vector<fs::path> found = with_imports(fs::weakly_canonical(main), entries_);
      files.push_back(main);
      files.insert(files.end(), found.begin() + 1, found.end());
      bot.imports.insert(bot.imports.end(), found.begin() + 1, found.end());
      // These are not imports, or a script could open any neighbour's code in the sandbox by naming it.
      for (const fs::path& program : programs_run_by(found.front()))
        std::ranges::copy(with_imports(program, entries_), std::back_inserter(files));
      std::erase(words, main.string());
    }
    if (!has_own_program) words.push_back(spec.file.filename());
    if (spec.built_in != nullptr) words.push_back(std::to_string(spec.built_in->revision));
    bot.entrant.fingerprint = fingerprint_of(files, words);
    return files;
  }

  const Preparation& preparation_;
  RuntimeFinder finder_;
  std::set<fs::path> entries_;
};

template <typename Step>
void attempt(Bot& bot, const Preparation& preparation, Step step) {
  try {
    step();
  } catch (const UnusableBot& problem) {
    if (!preparation.keep_unusable) throw;
    bot.problem = problem.what();
  }
}

void compile(std::vector<Bot>& bots, const Preparation& preparation) {
  std::vector<Program> compilers;
  for (const Bot& bot : bots) {
    if (bot.compiler) compilers.push_back(*bot.compiler);
  }
  const std::vector<ToolResult> results = run_tools(compilers, preparation.workspace);
  auto result = results.begin();
  for (Bot& bot : bots) {
    if (!bot.compiler) continue;
    attempt(bot, preparation, [&, &built = *result++] {
      if (built.succeeded) return finish_build(bot);
      const bool was_denied =
          preparation.settings.sandbox && built.complaint.find("ermission denied") != std::string::npos;
      throw UnusableBot(
          fmt::format("{} does not build:\n{}{}", bot.entrant.spec, built.complaint,
                      was_denied ? "The sandbox may be why. Allow a folder with --allow PATH.\n" : ""));
    });
  }
}

}  // namespace

std::vector<Bot> prepare(std::span<const Entrant> entrants, const Preparation& preparation) {
  require_process_accounting();
  if (preparation.settings.sandbox) require_sandbox();
  Preparer preparer(entrants, preparation);
  std::vector<Bot> bots;
  for (const Entrant& entrant : entrants) {
    Bot& bot = bots.emplace_back(Bot{.entrant = entrant});
    bot.entrant.fingerprint = "none";
    bot.private_folder = preparation.workspace / fmt::format("bot-{}", bots.size());
    attempt(bot, preparation, [&] { preparer.locate(bot); });
    if (entrant.forfeit) {
      // Its files are of interest only to hide them from the others.
      bot = {.entrant = entrant, .named_paths = bot.named_paths, .imports = bot.imports};
    } else if (!entrant.fingerprint.empty() && entrant.fingerprint != bot.entrant.fingerprint) {
      fail(
          "{} ({}) has changed since the run began, and two versions must not count as one. "
          "Put the old version back, or start a new run",
          entrant.name, entrant.spec);
    }
  }
  if (preparation.settings.sandbox) {
    std::vector<fs::path> off_limits{preparation.workspace};
    if (!preparation.run_folder.empty()) off_limits.push_back(fs::absolute(preparation.run_folder));
    confine(bots, preparation.settings.allowances, off_limits);
  }
  compile(bots, preparation);
  return bots;
}

}  // namespace beamref
