#include "entry/runtimes.hpp"

#include <algorithm>

#include "entry/spec.hpp"
#include "process/tools.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

bool is_python(const std::string& name) {
  const std::string family = name.substr(0, name.find_first_of("0123456789"));
  return family == "python" || family == "pypy";
}

// An installation is PREFIX/bin beside PREFIX/lib. The rest of PREFIX may be the user's own, and stays
// closed.
void add_installation(const fs::path& executable, std::vector<fs::path>& folders) {
  const fs::path prefix = executable.parent_path().parent_path();
  const char* home = std::getenv("HOME");
  if (executable.parent_path().filename() != "bin" || is_system_program(executable) ||
      (home != nullptr && is_within(home, prefix))) {
    return;
  }
  std::error_code no;
  if (!fs::is_directory(prefix / "lib", no) && !fs::is_directory(prefix / "pkg", no)) return;
  for (const char* part : {"bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg", "release"}) {
    // A link could lead anywhere.
    if (!fs::is_symlink(prefix / part, no)) folders.push_back(prefix / part);
  }
}

}  // namespace

bool is_system_program(const fs::path& program) {
  const auto holds_it = [&](const char* folder) { return is_within(program, folder); };
  return std::ranges::any_of(std::array{"/bin", "/sbin", "/usr/bin", "/usr/sbin", "/usr/lib"}, holds_it);
}

Runtime runtime_around(const fs::path& executable) {
  Runtime runtime{executable};
  if (!is_executable_file(executable)) return runtime;
  add_installation(executable, runtime.folders);
  add_installation(fs::canonical(executable), runtime.folders);
  return runtime;
}

const Runtime& RuntimeFinder::find(const fs::path& on_path, const fs::path& directory) {
  const auto [entry, is_new] = found_.try_emplace({on_path, directory});
  if (is_new) entry->second = ask(on_path, directory);
  return entry->second;
}

Runtime RuntimeFinder::ask(const fs::path& on_path, const fs::path& directory) const {
  const std::string name = on_path.filename();
  const bool is_plain_install = is_system_program(fs::canonical(on_path));
  const auto answer_to = [&](std::vector<std::string> question) {
    const ToolResult result = run_tool({on_path, std::move(question), directory}, workspace_);
    std::vector<fs::path> paths;
    for (const std::string_view line : lines_of(result.output)) paths.emplace_back(line);
    if (!result.succeeded) paths.clear();
    paths.resize(4);
    return paths;
  };
  const auto runtime_at = [&](const fs::path& executable) {
    Runtime runtime = runtime_around(is_executable_file(executable) ? executable : on_path);
    runtime.folders.push_back(runtime.executable);
    return runtime;
  };

  if (is_python(name) && (for_sandbox_ || !is_plain_install)) {
    const std::vector<fs::path> paths =
        answer_to({"-Ic",
                   "import sys,site;print(sys.executable,sys.base_prefix,site.getusersitepackages(),"
                   "site.getuserbase(),sep='\\n')"});
    Runtime runtime = runtime_at(paths[0]);
    add_installation(paths[1] / "bin/python", runtime.folders);
    runtime.folders.push_back(paths[2]);
    runtime.environment.push_back("PYTHONUSERBASE=" + paths[3].string());
    return runtime;
  }
  if (name == "node" && !is_plain_install) return runtime_at(answer_to({"-p", "process.execPath"})[0]);
  if (name == "rustc" && for_sandbox_) return runtime_at(answer_to({"--print", "sysroot"})[0] / "bin/rustc");
  if (name == "go" && for_sandbox_) {
    const fs::path root = answer_to({"env", "GOROOT"})[0];
    Runtime runtime = runtime_at(root / "bin/go");
    runtime.folders.push_back(root);
    return runtime;
  }
  return runtime_at(on_path);
}

}  // namespace beamref
