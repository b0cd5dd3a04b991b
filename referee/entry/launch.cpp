#include "entry/launch.hpp"

#include <algorithm>

#include <boost/algorithm/string/replace.hpp>

#include "entry/confinement.hpp"
#include "entry/file_kinds.hpp"
#include "entry/languages.hpp"
#include "entry/unusable_bot.hpp"
#include "entry/view_plan.hpp"
#include "entry/words.hpp"
#include "process/environment.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

// Left alone, a heap is sized for the whole machine and fills with garbage past the bot's limit.
std::vector<std::string> java_options(const Limits& limits, const std::vector<std::string>& own) {
  std::vector<std::string> options{"-XX:-UsePerfData", fmt::format("-Xmx{}k", limits.memory / 1024 * 3 / 4)};
  const auto names_a_collector = [](const std::string& word) {
    return word.starts_with("-XX:+Use") && word.ends_with("GC");
  };
  if (std::ranges::none_of(own, names_a_collector)) options.emplace_back("-XX:+UseSerialGC");
  return options;
}

std::string node_options(const Limits& limits) {
  const std::uint64_t mebibytes = limits.memory >> 20;
  return fmt::format("--max-old-space-size={} --max-semi-space-size={}",
                     std::max<std::uint64_t>(mebibytes * 3 / 5, 16),
                     std::clamp<std::uint64_t>(mebibytes / 32, 1, 16));
}

class Launch {
 public:
  Launch(const Build& build, RuntimeFinder& finder)
      : build_(build), finder_(finder), start_(build.folder / build.project.start) {}

  bool has_file_of(const std::vector<std::string_view>& extensions) const {
    return std::ranges::any_of(build_.project.snapshot.files,
                               [&](const FrozenFile& file) { return has_extension(file.path, extensions); });
  }

  // Empty if it is not on PATH.
  fs::path use_tool(const std::string& name) {
    if ((name == "python3" || name == "python") && !own_python_.empty()) return own_python_;
    const std::optional<fs::path> on_path = find_on_path(name);
    if (!on_path) return {};
    const Runtime& runtime = runtimes.emplace_back(finder_.find(*on_path, build_.directory));
    if (runtime.executable != *on_path) put_first("PATH", runtime.executable.parent_path());
    return runtime.executable;
  }

  void use_interpreter_of(const fs::path& script) {
    const std::vector<std::string> shebang = shebang_of(script);
    if (shebang.empty()) return;
    runtimes.push_back(runtime_around(shebang.front()));
    const auto name = std::find_if(shebang.begin() + 1, shebang.end(),
                                   [](const std::string& word) { return word[0] != '-'; });
    if (fs::path(shebang.front()).filename() == "env" && name != shebang.end()) use_tool(*name);
  }

  void use_own_python() {
    // An editable install would lead to the working copy's src.
    if (fs::is_directory(start_ / "src")) put_first("PYTHONPATH", "src");
    for (const char* name : {".venv", "venv"}) {
      if (!fs::exists(start_ / name / "pyvenv.cfg")) continue;
      const fs::path environment = fs::canonical(start_ / name);
      if (is_executable_file(environment / "bin/python") &&
          is_known_runtime(fs::canonical(environment / "bin/python"))) {
        own_python_ = environment / "bin/python";
        runtimes.push_back(runtime_around(own_python_));
        put_first("PATH", environment / "bin");
      } else {
        // It was made on another machine.
        for (const fs::path& version : list_folder(environment / "lib"))
          put_first("PYTHONPATH", version / "site-packages");
        put_first("PYTHONPATH", environment / "Lib/site-packages");
      }
      return;
    }
  }

  // Before what the user has, unless it is confined.
  void put_first(const std::string& name, const std::string& value, const char* separator = ":") {
    std::string& list =
        lists.try_emplace(name, build_.around.sandbox ? "" : variable_value(name.c_str())).first->second;
    list = value + (list.empty() ? "" : separator + list);
  }

  std::vector<Runtime> runtimes;
  std::map<std::string, std::string> lists;

 private:
  const Build& build_;
  RuntimeFinder& finder_;
  fs::path start_;
  fs::path own_python_;
};

}  // namespace

std::vector<std::string> limit_variables(const Limits& limits) {
  const auto milliseconds = [](Duration time) {
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
  };
  return {fmt::format("BEAMREF_MOVE_TIME_MS={}", milliseconds(limits.move_time)),
          fmt::format("BEAMREF_GAME_TIME_MS={}", milliseconds(limits.game_time)),
          fmt::format("BEAMREF_STARTUP_TIME_MS={}", milliseconds(limits.startup_time)),
          fmt::format("BEAMREF_MEMORY_MB={}", limits.memory >> 20)};
}

Program program_for(const Build& build, const std::string& command, const fs::path& home,
                    const Limits& limits, const Tripwires& tripwires, RuntimeFinder& finder,
                    const std::string& varied_file) {
  std::vector<std::string> words = split_words(command);
  for (std::string& word : words) boost::replace_all(word, home_mark, home.native() + "/");
  const auto first = std::ranges::find_if_not(words, is_variable_setting);
  if (first == words.end()) fail("a bot's command names no program: {}", command);
  Program program{*first, {first + 1, words.end()}, {}, limit_variables(limits)};
  const fs::path own_file = build.folder / build.project.start / *first;
  const bool is_own = first->find('/') != std::string::npos && !first->starts_with('/');
  const std::string name = fs::path(*first).filename();
  if (is_own && !fs::exists(own_file))
    reject("there is no {} to run{}", *first, build.project.build.empty() ? "" : " after its build");

  // Anything but a program of its own may be a script that starts any of its languages.
  Launch launch(build, finder);
  const bool is_native = is_own && is_native_program(own_file);
  if (!is_native && (launch.has_file_of(language_named("Python").extensions) || name.starts_with("python"))) {
    launch.use_own_python();
    launch.use_tool("python3");
    program.environment.emplace_back("PYTHONDONTWRITEBYTECODE=1");
  }
  if (!is_native && (launch.has_file_of(language_named("JavaScript").extensions) || name == "node")) {
    launch.use_tool("node");
    launch.put_first("NODE_OPTIONS", node_options(limits), " ");
  }
  const std::vector<std::string> for_java = java_options(limits, program.arguments);
  if (name == "java") {
    program.arguments.insert(program.arguments.begin(), for_java.begin(), for_java.end());
  } else if (!is_native && launch.has_file_of({".java", ".class", ".jar"})) {
    launch.use_tool("java");
    launch.put_first("JDK_JAVA_OPTIONS", joined({for_java.begin(), for_java.begin() + 2}, " "), " ");
  }
  if (is_own) {
    launch.use_interpreter_of(own_file);
  } else if (first->starts_with('/')) {
    launch.runtimes.push_back(runtime_around(*first));
  } else {
    program.executable = launch.use_tool(*first);
    if (program.executable.empty()) reject("it needs {}, which is not on PATH", *first);
  }
  if (!is_own) launch.use_interpreter_of(program.executable);

  if (build.around.sandbox) {
    launch.lists.erase("PATH");
    std::stable_partition(launch.runtimes.begin(), launch.runtimes.end(), [](const Runtime& runtime) {
      return fs::exists(runtime.executable.parent_path() / "../pyvenv.cfg");
    });
    confine(program, build.around, launch.runtimes, build.project, build.folder);
  }
  for (const auto& [variable, list] : launch.lists)
    program.environment.push_back(fmt::format("{}={}", variable, list));
  program.environment.insert(program.environment.end(), words.begin(), first);
  program.view = plan_view(build.project, build.folder, is_own ? *first : "", tripwires,
                           build.around.workspace, varied_file);
  return program;
}

}  // namespace beamref
