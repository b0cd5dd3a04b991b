#include "entry/unfrozen_files.hpp"

#include "entry/store/digest.hpp"
#include "support/error.hpp"

namespace beamref {

void find_unfrozen_files(Project& project, const std::string& name) {
  for (Project::Dependency& dependency : project.dependencies) {
    const fs::path here = fs::path(dependency.path).filename();
    if (!fs::is_directory(dependency.path) && fs::is_directory(here)) dependency.path = fs::canonical(here);
    if (fs::is_directory(dependency.path)) continue;
    fail(
        "{} needs its installed packages, and {} is gone. Install them there again, or as {} in the current "
        "folder",
        name, dependency.path, here.string());
  }
  for (const Project::OutsideFile& file : project.outside_files) {
    if (digest_of_file(file.path) == file.digest) continue;
    fail(
        "{} reads {} by its full path, and that has changed since the run began. Put it back, or start a new "
        "run",
        name, file.path);
  }
}

std::vector<std::pair<fs::path, std::string>> stamp_unfrozen_files(const Project& project) {
  std::vector<std::pair<fs::path, std::string>> stamps;
  const auto add = [&](const fs::path& path) { stamps.emplace_back(path, stamp_of(path)); };
  for (const Project::OutsideFile& file : project.outside_files) add(file.path);
  for (const Project::Dependency& dependency : project.dependencies) {
    add(dependency.path);
    for (const fs::path& version : list_folder(fs::path(dependency.path) / "lib"))
      add(version / "site-packages");
  }
  return stamps;
}

}  // namespace beamref
