// A view is the folder that a bot starts in. It shows the bot's built files, and the bot may write in it
// without harm to them: its folders are real, its small files are copies, and the rest are links.
#pragma once

#include <sys/stat.h>

#include <optional>
#include <set>

#include "process/program.hpp"
#include "support/files.hpp"

namespace beamref {

class View {
 public:
  // The folder is made by the first call of restore.
  View(ViewPlan plan, fs::path folder);

  const ViewPlan& plan() const { return plan_; }
  const fs::path& folder() const { return folder_; }
  fs::path start() const { return folder_ / plan_.start; }

  // Makes it as the plan says, whatever was done to it. If nothing was, that costs a stat of each folder and
  // copy.
  void restore();

  // Gives an entry other contents, until the next restore.
  void replace(std::size_t index, std::string_view bytes) const;

  // The files and folders that have been added, and the files that have been changed.
  std::vector<fs::path> additions() const;

 private:
  struct Made {
    std::string path;
    std::optional<struct stat> status;
    bool has_settled = false;
  };

  enum class State : std::uint8_t { as_made, holds_more_or_less, replaced };

  State state_of(std::size_t index, struct stat& status) const;
  std::vector<fs::path> strangers_in(const std::string& folder) const;
  void make(std::size_t index);

  ViewPlan plan_;
  fs::path folder_;
  std::vector<Made> made_;
  std::set<std::string> paths_;
};

}  // namespace beamref
