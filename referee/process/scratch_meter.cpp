#include "process/scratch_meter.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "support/folder_walk.hpp"

namespace beamref {
namespace {

// So that the memory limit also bounds the number of files, and with it the time to count them.
constexpr std::uint64_t least_for_a_file = 16384;

std::uint64_t bytes_of(const struct stat& status) {
  return std::max<std::uint64_t>(status.st_blocks * 512, least_for_a_file);
}

bool is_within_any(const fs::path& path, std::span<const std::string> folders) {
  return std::ranges::any_of(folders, [&](const std::string& folder) { return is_within(path, folder); });
}

void add_open_files(std::span<const std::string> folders, const std::string& task,
                    std::map<ino_t, std::uint64_t>& unlinked) {
  for (const fs::path& descriptor : list_folder(task + "/fd")) {
    struct stat status {};
    if (::stat(descriptor.c_str(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_nlink > 0) continue;
    // A path too long to read can only be one that the bot has made.
    std::error_code too_long;
    if (is_within_any(fs::read_symlink(descriptor, too_long), folders) || too_long)
      unlinked[status.st_ino] = bytes_of(status);
  }
}

}  // namespace

// Only root may ask the size of a file that is mapped but not open. It is taken to reach the mapping's end.
void ScratchMeter::add_mapped_files(std::span<const std::string> folders, const std::string& task,
                                    FileSizes& unlinked) const {
  std::istringstream lines(read_kernel_file(task + "/maps"));
  FileSizes mapped;
  for (std::string line; std::getline(lines, line);) {
    if (!line.ends_with(" (deleted)") ||
        !is_within_any(line.substr(std::min(line.find('/'), line.size())), folders))
      continue;
    std::uint64_t start = 0;
    std::uint64_t end = 0;
    std::uint64_t offset = 0;
    ino_t inode = 0;
    char dash = 0;
    std::string unused;
    std::istringstream(line) >> std::hex >> start >> dash >> end >> unused >> offset >> unused >> std::dec >>
        inode;
    const auto known = sizes_.find(inode);
    mapped[inode] =
        std::max({mapped[inode], offset + end - start, known == sizes_.end() ? 0 : known->second});
  }
  unlinked.merge(mapped);
}

std::uint64_t ScratchMeter::measure(std::span<const std::string> folders, std::span<const TreeMember> members,
                                    std::uint64_t enough) {
  FileSizes named;
  std::uint64_t bytes = 0;
  const auto count = [&](const struct stat& status) {
    bytes += named.emplace(status.st_ino, bytes_of(status)).second ? bytes_of(status) : least_for_a_file;
    return bytes <= enough;
  };
  bool is_whole = true;
  for (const std::string& folder : folders) is_whole &= visit_contents(folder, count);
  named_bytes_ = is_whole ? bytes : std::max(bytes, named_bytes_);

  std::vector<std::string> tasks;
  for (const TreeMember& member : members) {
    // A main thread that has left before the others shows no files.
    if (!member.threads.empty())
      tasks.push_back(fmt::format("/proc/{}/task/{}", member.pid, member.threads.back()));
  }
  FileSizes unlinked;
  for (const std::string& task : tasks) add_open_files(folders, task, unlinked);
  for (const std::string& task : tasks) add_mapped_files(folders, task, unlinked);
  bytes = named_bytes_;
  for (const auto& [inode, size] : unlinked) bytes += named.emplace(inode, size).second ? size : 0;
  sizes_ = std::move(named);
  return bytes;
}

}  // namespace beamref
