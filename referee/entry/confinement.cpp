#include "entry/confinement.hpp"

#include <algorithm>
#include <set>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

using Paths = std::set<fs::path>;

void add_real(Paths& paths, const fs::path& path) {
  std::error_code missing;
  if (fs::path real = fs::canonical(path, missing); !missing) paths.insert(std::move(real));
}

// Not all of /usr, /etc or /proc: those also hold projects, secrets that root can read, and command lines.
Paths system_paths() {
  Paths paths;
  for (const char* prefix : {"/", "/usr", "/usr/local"}) {
    for (const char* part : {"bin", "sbin", "lib", "lib32", "lib64", "libexec", "include"}) {
      add_real(paths, fs::path(prefix) / part);
    }
  }
  for (const char* path :
       {"/usr/share", "/usr/local/share", "/dev/urandom", "/dev/random", "/dev/zero", "/proc/cpuinfo",
        "/proc/meminfo", "/proc/stat", "/sys/devices/system/cpu", "/sys/kernel/mm/transparent_hugepage"}) {
    add_real(paths, path);
  }
  for (const fs::path& entry : list_folder("/etc")) {
    const auto starts_it = [name = entry.filename().string()](const char* start) {
      return name.starts_with(start);
    };
    const std::array settings{"ld.so.cache", "localtime", "timezone", "nsswitch.conf", "os-release",
                              "hostname",    "java",      "python",   "perl"};
    if (std::ranges::any_of(settings, starts_it)) add_real(paths, entry);
  }
  for (const char* path : {"/etc/passwd", "/etc/group", "/etc/ssl/openssl.cnf"}) add_real(paths, path);
  return paths;
}

// Landlock can only allow, so a folder that holds something hidden is allowed piece by piece.
void allow_except(const fs::path& path, const Paths& hidden, std::vector<std::string>& allowed) {
  const auto first_hidden = hidden.lower_bound(path);
  if (first_hidden == hidden.end() || !is_within(*first_hidden, path)) {
    allowed.push_back(path);
  } else if (*first_hidden != path) {
    for (const fs::path& entry : list_folder(path)) {
      if (!fs::is_symlink(entry)) allow_except(entry, hidden, allowed);
    }
  }
}

}  // namespace

Allowance parse_allowance(const std::string& text, std::span<const Entrant> entrants) {
  Allowance allowance{.path = text};
  std::vector<std::string> names;
  for (const Entrant& entrant : entrants) {
    names.push_back(entrant.name);
    if (text.starts_with(entrant.name + "="))
      allowance = {entrant.name, text.substr(entrant.name.size() + 1)};
  }
  std::error_code missing;
  allowance.path = fs::canonical(allowance.path, missing);
  if (missing)
    fail("--allow {}: {}; give an existing PATH, or NAME=PATH for one of the bots: {}", text,
         missing.message(), joined(names, ", "));
  return allowance;
}

void confine(Program& program, const Surroundings& around, std::span<const Runtime> runtimes,
             const Project& project, const fs::path& built) {
  static const Paths system = system_paths();
  Paths wanted = system;
  std::string search_path = "PATH=";
  for (const Runtime& runtime : runtimes) {
    for (const fs::path& folder : runtime.folders) add_real(wanted, folder);
    if (runtime.executable.parent_path() != "/usr/bin")
      search_path += runtime.executable.parent_path().string() + ":";
    program.environment.insert(program.environment.begin(), runtime.environment.begin(),
                               runtime.environment.end());
  }
  program.environment.insert(program.environment.begin(),
                             {search_path + "/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8"});

  Paths hidden = around.rivals;
  hidden.insert(around.off_limits.begin(), around.off_limits.end());
  std::erase_if(hidden, [&](const fs::path& path) { return system.contains(path); });
  Paths given(around.allowed.begin(), around.allowed.end());
  for (const std::string& path : project.readable) add_real(given, path);
  // Such as an opening book, which an opponent has too.
  std::erase_if(hidden,
                [&](const fs::path& path) { return given.contains(path) && fs::is_regular_file(path); });
  wanted.merge(given);

  Access access{.writable = {"/dev/null"}};
  for (const fs::path& path : wanted) allow_except(path, hidden, access.readable);
  for (const Project::Dependency& dependency : project.dependencies)
    access.readable.push_back(dependency.path);
  if (!built.empty()) access.readable.push_back(built);
  program.confinement = std::move(access);
}

}  // namespace beamref
