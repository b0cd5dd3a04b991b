#include "entry/tripwires.hpp"

#include <fcntl.h>
#include <sys/statvfs.h>

#include <array>

#include "support/file_bytes.hpp"

namespace beamref {
namespace {

void arm(const fs::path& link) {
  const std::array<timespec, 2> never_followed{{{0, 0}, {0, UTIME_OMIT}}};
  ::utimensat(AT_FDCWD, link.c_str(), never_followed.data(), AT_SYMLINK_NOFOLLOW);
}

bool was_followed(const fs::path& link) {
  struct stat status {};
  return ::lstat(link.c_str(), &status) == 0 && status.st_atime != 0;
}

}  // namespace

Tripwires::Tripwires(const fs::path& folder, std::size_t count)
    : wires_(folder), written_(folder / "written"), count_(count) {
  if (count == 0) return;
  fs::create_directories(written_);
  if (has_mount_flag(folder, ST_NOATIME) && ::access("/dev/shm", W_OK) == 0)
    wires_ = in_memory_.emplace("/dev/shm").path();
  shared_ = wires_ / "all";
  fs::create_symlink(written_, shared_);
  arm(shared_);
  for (std::size_t index = 0; index < count; ++index) {
    fs::create_symlink("all/" + std::to_string(index), wire(index));
    arm(wire(index));
  }
}

std::vector<std::size_t> Tripwires::missed() {
  std::vector<std::size_t> indices;
  if (count_ == 0 || !was_followed(shared_)) return indices;
  arm(shared_);
  for (std::size_t index = 0; index < count_; ++index) {
    if (was_followed(wire(index)) && !fs::exists(fs::symlink_status(written(index))))
      indices.push_back(index);
  }
  // Every game that ends from now on must find them too.
  if (!indices.empty()) std::ignore = fs::exists(shared_);
  return indices;
}

}  // namespace beamref
