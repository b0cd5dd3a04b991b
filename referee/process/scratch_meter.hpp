// Measures what a bot holds in the folders that it may write to, with or without a name.
#pragma once

#include <map>
#include <span>

#include "process/process_tree.hpp"

namespace beamref {

class ScratchMeter {
 public:
  // The folders are on one file system. Stops counting soon after `enough`.
  std::uint64_t measure(std::span<const std::string> folders, std::span<const TreeMember> members,
                        std::uint64_t enough);

 private:
  using FileSizes = std::map<ino_t, std::uint64_t>;

  void add_mapped_files(std::span<const std::string> folders, const std::string& task,
                        FileSizes& unlinked) const;

  std::uint64_t named_bytes_ = 0;
  FileSizes sizes_;  // at the last count, for files that have since become only a mapping
};

}  // namespace beamref
