#include "support/folder_walk.hpp"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <utility>

namespace beamref {
namespace {

struct Steps {
  // For each entry, a folder before its contents. False ends the walk.
  std::function<bool(int parent, const char* name, const struct stat&)> on_entry;
  std::function<void(int parent, const char* name)> after_folder;
};

struct Level {
  std::pair<dev_t, ino_t> identity;
  std::vector<std::string> folders_left;
};

Descriptor open_folder(int parent, const char* name) {
  return Descriptor(::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

std::pair<dev_t, ino_t> identity_of(const Descriptor& folder) {
  struct stat status {};
  ::fstat(folder.get(), &status);
  return {status.st_dev, status.st_ino};
}

bool list_level(const Descriptor& folder, const Steps& steps, std::vector<Level>& levels) {
  Level& level = levels.emplace_back(Level{identity_of(folder)});
  alignas(dirent64) std::array<char, 8192> entries;
  for (ssize_t size = 0; (size = ::getdents64(folder.get(), entries.data(), entries.size())) > 0;) {
    for (ssize_t offset = 0; offset < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(&entries[offset]);
      offset += entry->d_reclen;
      const std::string_view name = entry->d_name;
      struct stat status {};
      if (name == "." || name == ".." ||
          ::fstatat(folder.get(), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        continue;
      if (!steps.on_entry(folder.get(), entry->d_name, status)) return false;
      if (S_ISDIR(status.st_mode)) level.folders_left.emplace_back(name);
    }
  }
  return true;
}

bool walk(const fs::path& top, const Steps& steps) {
  std::vector<Level> levels;
  Descriptor here = open_folder(AT_FDCWD, top.c_str());
  if (!here || !list_level(here, steps, levels)) return true;
  for (;;) {
    if (!levels.back().folders_left.empty()) {
      // A folder that may be listed but not entered has no way back up.
      Descriptor below = open_folder(here.get(), levels.back().folders_left.back().c_str());
      if (below && ::faccessat(below.get(), ".", X_OK, 0) == 0) {
        here = std::move(below);
        if (!list_level(here, steps, levels)) return true;
        continue;
      }
    } else {
      levels.pop_back();
      if (levels.empty()) return true;
      here = open_folder(here.get(), "..");
      if (identity_of(here) != levels.back().identity) return false;
    }
    if (steps.after_folder) steps.after_folder(here.get(), levels.back().folders_left.back().c_str());
    levels.back().folders_left.pop_back();
  }
}

}  // namespace

bool visit_contents(const fs::path& folder, const std::function<bool(const struct stat&)>& visit) {
  return walk(folder, {[&](int, const char*, const struct stat& status) { return visit(status); }});
}

void remove_contents(const fs::path& folder) {
  const auto remove_file = [](int parent, const char* name, const struct stat& status) {
    if (!S_ISDIR(status.st_mode)) ::unlinkat(parent, name, 0);
    return true;
  };
  walk(folder, {remove_file, [](int parent, const char* name) { ::unlinkat(parent, name, AT_REMOVEDIR); }});
}

void remove_folder(const fs::path& folder) {
  if (::rmdir(folder.c_str()) == 0) return;
  remove_contents(folder);
  ::rmdir(folder.c_str());
}

}  // namespace beamref
