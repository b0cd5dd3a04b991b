#include "entry/runtimes.hpp"

#include <algorithm>

#include "entry/store/digest.hpp"
#include "process/environment.hpp"
#include "process/tools.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string family_of(const fs::path& program) {
  const std::string name = program.filename();
  return name.substr(0, name.find_first_of("0123456789"));
}

// What pyenv, asdf, mise, nodenv, Volta and rustup go by.
std::string version_choices(const fs::path& directory) {
  std::string choices;
  for (const std::string& setting : environment_with({}, true)) {
    const std::string name = setting.substr(0, setting.find('='));
    const auto ends_it = [&](const char* end) { return name.ends_with(end); };
    if (std::ranges::any_of(std::array{"PATH", "HOME", "ROOT", "_VERSION", "TOOLCHAIN", "USERBASE", "_ENV"},
                            ends_it))
      choices += setting + "\n";
  }
  const auto note = [&](const fs::path& file) {
    if (const std::string stamp = stamp_of(file); !stamp.empty()) choices += file.native() + stamp;
  };
  for (fs::path folder = directory; folder.has_relative_path(); folder = folder.parent_path()) {
    for (const char* file : {".python-version", ".node-version", ".tool-versions", "mise.toml", ".mise.toml",
                             "rust-toolchain", "rust-toolchain.toml"})
      note(folder / file);
  }
  const fs::path home = variable_value("HOME");
  for (const char* file : {".pyenv/version", ".nodenv/version", ".tool-versions", ".config/mise/config.toml",
                           ".volta/tools/user/platform.json", ".rustup/settings.toml"})
    note(home / file);
  note(fs::path(variable_value("PYENV_ROOT")) / "version");
  note(fs::path(variable_value("RUSTUP_HOME")) / "settings.toml");
  return choices;
}

// The crates that have been fetched, and how they were, but no credentials.
void add_cargo_home(Runtime& cargo) {
  const std::string chosen = variable_value("CARGO_HOME");
  const fs::path home = chosen.empty() ? fs::path(variable_value("HOME")) / ".cargo" : fs::path(chosen);
  cargo.folders.insert(cargo.folders.end(), {home / "registry", home / "git"});
  for (const char* name : {"config", "config.toml"}) {
    if (file_start(home / name, SIZE_MAX).find("token") == std::string::npos)
      cargo.folders.push_back(home / name);
  }
  cargo.environment = {"CARGO_HOME=" + home.native(), "CARGO_NET_OFFLINE=true"};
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

bool is_known_runtime(const fs::path& program) {
  const std::array families{"python", "pypy", "node",   "nodejs", "deno", "bun", "java",  "ruby", "perl",
                            "php",    "lua",  "luajit", "julia",  "uv",   "npm", "cargo", "go"};
  const fs::path folder = program.parent_path().filename();
  return (folder == "bin" || folder == "shims") && std::ranges::count(families, family_of(program)) > 0;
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
  if (is_new) entry->second = locate(on_path, directory);
  return entry->second;
}

std::vector<fs::path> RuntimeFinder::ask(const fs::path& tool, const std::vector<std::string>& question,
                                         const fs::path& directory) const {
  const std::string key =
      digest_of_words({tool, stamp_of(tool), joined(question, " "), version_choices(directory)});
  std::optional<std::string> answer = cache_.recall(key);
  if (!answer || !fs::exists(answer->substr(0, answer->find('\n')))) {
    const ToolResult result =
        run_tool({tool, question, fs::is_directory(directory) ? directory : "/"}, workspace_);
    answer = result.succeeded ? result.output : "";
    cache_.remember(key, *answer);
  }
  const std::vector<std::string_view> lines = lines_of(*answer);
  std::vector<fs::path> paths(lines.begin(), lines.end());
  paths.resize(4);
  return paths;
}

Runtime RuntimeFinder::locate(const fs::path& on_path, const fs::path& directory) const {
  const std::string family = family_of(on_path);
  const auto runtime_at = [&](const fs::path& executable) {
    Runtime runtime = runtime_around(is_executable_file(executable) ? executable : on_path);
    runtime.folders.push_back(runtime.executable);
    return runtime;
  };

  if (family == "python" || family == "pypy") {
    const std::vector<fs::path> paths = ask(on_path,
                                            {"-Ic",
                                             "import "
                                             "sys,site;print(sys.executable,sys.base_prefix,site."
                                             "getusersitepackages(),site.getuserbase(),sep='\\n')"},
                                            directory);
    Runtime runtime = runtime_at(paths[0]);
    add_installation(paths[1] / "bin/python", runtime.folders);
    runtime.folders.push_back(paths[2]);
    runtime.environment.push_back("PYTHONUSERBASE=" + paths[3].string());
    return runtime;
  }
  if (family == "node" && !is_system_program(fs::canonical(on_path)))
    return runtime_at(ask(on_path, {"-p", "process.execPath"}, directory)[0]);
  if (const std::optional<fs::path> rustc =
          family == "rustc" || family == "cargo" ? find_on_path("rustc") : std::nullopt) {
    Runtime runtime = runtime_at(ask(*rustc, {"--print", "sysroot"}, directory)[0] / "bin" / family);
    if (family == "cargo") add_cargo_home(runtime);
    return runtime;
  }
  if (family == "go") {
    const std::vector<fs::path> paths = ask(on_path, {"env", "GOROOT", "GOMODCACHE"}, directory);
    Runtime runtime = runtime_at(paths[0] / "bin/go");
    runtime.folders.insert(runtime.folders.end(), {paths[0], paths[1]});
    runtime.environment = {"GOMODCACHE=" + paths[1].native(), "GOPROXY=off"};
    return runtime;
  }
  return runtime_at(on_path);
}

}  // namespace beamref
