#include "entry/confinement.hpp"

#include <algorithm>
#include <set>

#include "entry/recipes.hpp"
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

// A bot's own files.
struct Holdings {
  Paths named;  // by the user
  Paths homes;  // the folders among those, and the folders of the rest
  Paths all;    // the named ones with their imports
};

Holdings holdings_of(const Bot& bot) {
  Holdings own;
  for (const fs::path& path : bot.named_paths) add_real(own.named, path);
  for (const fs::path& path : own.named) own.homes.insert(fs::is_directory(path) ? path : path.parent_path());
  own.all = own.named;
  // An import is the bot's own choice, so it opens nothing outside its homes.
  for (const fs::path& file : bot.imports) {
    const auto holds_it = [&](const fs::path& home) { return is_within(file, home); };
    if (fs::weakly_canonical(file) == file && std::ranges::any_of(own.homes, holds_it)) own.all.insert(file);
  }
  return own;
}

Paths hidden_from(const Holdings& own, std::span<const Holdings> everyones) {
  Paths hidden;
  for (const Holdings& other : everyones) {
    // Bots in one folder may share helpers, but a bot further up cannot claim those of one below it.
    const bool is_beside = std::ranges::find_first_of(own.homes, other.homes) != own.homes.end();
    for (const fs::path& path : other.all) {
      const bool is_shared = is_beside && own.all.contains(path) && !other.named.contains(path);
      if (!own.named.contains(path) && !is_shared) hidden.insert(path);
    }
  }
  return hidden;
}

void apply(Program& program, const Bot& bot, Access access) {
  std::string search_path = "PATH=";
  for (const Runtime& runtime : bot.runtimes) {
    search_path += runtime.executable.parent_path().string() + ":";
    program.environment.insert(program.environment.end(), runtime.environment.begin(),
                               runtime.environment.end());
  }
  program.environment.push_back(search_path + "/usr/local/bin:/usr/bin:/bin");
  program.environment.emplace_back("LANG=C.UTF-8");
  access.writable.emplace_back("/dev/null");
  program.confinement = std::move(access);
}

// Python lists a folder to import from it.
std::vector<std::string> folders_to_list(const Bot& bot) {
  std::vector<std::string> folders;
  for (const fs::path& path : bot.named_paths) {
    const Language* language = language_of(path);
    const bool imports_python =
        language != nullptr && language->id == Language::Id::python && !bot.imports.empty();
    if (imports_python) folders.push_back(fs::weakly_canonical(path).parent_path());
  }
  return folders;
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

void confine(std::span<Bot> bots, std::span<const Allowance> allowances,
             const std::vector<fs::path>& off_limits) {
  const Paths system = system_paths();
  std::vector<Holdings> holdings(bots.size());
  std::ranges::transform(bots, holdings.begin(), holdings_of);
  for (Bot& bot : bots) {
    const Holdings& own = holdings[&bot - bots.data()];
    Paths hidden = hidden_from(own, holdings);
    std::erase_if(hidden, [&](const fs::path& path) { return system.contains(path); });
    Paths wanted = own.all;
    wanted.insert(system.begin(), system.end());
    add_real(wanted, bot.private_folder);
    for (const Runtime& runtime : bot.runtimes) {
      for (const fs::path& folder : runtime.folders) add_real(wanted, folder);
    }
    for (const Allowance& allowance : allowances) {
      if (!allowance.bot.empty() && allowance.bot != bot.entrant.name) continue;
      add_real(wanted, allowance.path);
      // Such as an opening book, which an opponent has on its command line.
      if (fs::is_regular_file(allowance.path)) hidden.erase(allowance.path);
    }
    for (const fs::path& path : off_limits) hidden.insert(fs::weakly_canonical(path));
    Access access{.listable = folders_to_list(bot)};
    for (const fs::path& path : wanted) allow_except(path, hidden, access.readable);
    apply(bot.program, bot, access);
    bot.program.directory.clear();
    if (!bot.compiler) continue;
    if (language_of(bot.named_paths.front())->id == Language::Id::go)
      access.listable.push_back(bot.compiler->directory);
    access.writable.push_back(build_folder(bot));
    apply(*bot.compiler, bot, access);
  }
}

}  // namespace beamref
