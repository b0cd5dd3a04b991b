// A project while its files are being gathered.
//
// A file has a place, where the bot will find it, and a source, where the user has it. Both are absolute
// paths as in the working copy. They differ for a file that was named from another folder than the bot's own.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "entry/gather/git.hpp"
#include "entry/project.hpp"

namespace beamref {

struct Surroundings {
  Cache& cache;
  fs::path workspace;
  bool sandbox = false;
  std::vector<fs::path> allowed;     // by --allow
  std::set<fs::path> rivals;         // the other bots' folders and main files
  std::vector<fs::path> off_limits;  // the run's folder and the referee's own
};

struct Recipe {
  std::string build;
  std::vector<std::string> run;  // if empty, whatever program the build makes
  std::string likely_name;       // of that program
};

// Bounds on a folder that was not named as the bot, and so may be something else of the user's.
inline constexpr std::size_t most_incidental_files = 2000;
inline constexpr std::uint64_t most_incidental_bytes = 64 << 20;

struct Draft {
  Surroundings around;
  std::string name;
  fs::path home;                // where it starts
  std::vector<fs::path> bases;  // where a relative name may lead from: its home first
  bool is_lone = true;          // as opposed to a folder, whose extent is declared

  std::optional<Repository> repository;
  std::optional<WorkingState> working_copy;
  std::string commit;
  fs::path checkout;  // stands for the repository's top, at a revision

  Recipe recipe;
  std::vector<std::string> variables;
  std::vector<std::string> arguments;

  std::map<std::string, SourceFile> files;  // by place, as the next three are
  std::set<std::string> folders;
  std::map<std::string, fs::path> dependencies;
  std::map<std::string, fs::path> left_out;
  std::set<fs::path> outside_files;
  std::set<fs::path> offered;   // sources on its command line
  std::set<fs::path> readable;  // likewise, but used where they are
  std::set<fs::path> scanned;
  std::vector<fs::path> imports;  // places of the sources that its main file names, directly or not

  // Where the source's bytes are.
  fs::path real(const fs::path& source) const;
  bool is_allowed(const fs::path& source) const;
  bool is_rivals(const fs::path& source) const;
  bool is_off_limits(const fs::path& source) const;
  // Whether it may have a file that it only wants, and that nobody gave it.
  bool may_have(const fs::path& source) const;
  bool has_anything_under(const std::string& place) const;
  bool has_file_of(const std::vector<std::string_view>& extensions) const;

  void add_file(const fs::path& place, const fs::path& source);

  struct Walk {
    fs::path boundary;                           // a link that leads out of this real folder is not followed
    bool is_declared = false;                    // such a link is then an error, and any size will do
    std::function<bool(const fs::path&)> takes;  // by place; all, if empty
  };
  // Adds nothing and returns false if there is too much.
  bool add_folder(const fs::path& place, const fs::path& real_folder, const Walk& walk);

  // The folder that holds every place.
  fs::path top() const;
  bool is_dirty() const;
  Project freeze() const;
};

}  // namespace beamref
