// A frozen project: all that is needed to build a bot and give it its files, on any machine and any day.
#pragma once

#include "entry/store/snapshot.hpp"

namespace beamref {

// In a command, stands for the full path of the folder where it runs.
inline constexpr std::string_view home_mark = "{bot}/";

struct Project {
  // Too big to freeze, so used where it is.
  struct Dependency {
    std::string place;
    std::string path;
  };

  // The bot's own text names it by an absolute path, which cannot be redirected.
  struct OutsideFile {
    std::string path;
    std::string digest;
  };

  // These three, with the command, make the fingerprint. Places are relative to the top of the snapshot.
  Snapshot snapshot;
  std::string start;  // the place where both commands run
  std::string build;  // for a shell, or empty

  std::string folder_name;  // what the top of the snapshot was called
  std::vector<std::string> empty_folders;
  std::vector<Dependency> dependencies;
  std::vector<OutsideFile> outside_files;
  std::vector<std::string> readable;  // absolute paths on its command line that were not frozen
  std::vector<std::string> left_out;  // the places of neighbours that it was not seen to want

  std::string fingerprint(const std::string& command) const;

  // Puts the description among the cache's objects, and returns its digest.
  std::string store(Cache& cache);
  // Nothing if neither the cache nor the run's folder has all of it.
  static std::optional<Project> load(Cache& cache, const std::string& digest, const fs::path& run_folder);
};

}  // namespace beamref
