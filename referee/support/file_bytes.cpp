#include "support/file_bytes.hpp"

#include <fcntl.h>
#include <sys/sendfile.h>
#include <sys/statvfs.h>

#include <algorithm>
#include <ctime>
#include <tuple>

#include "support/error.hpp"
#include "support/text.hpp"

namespace beamref {

std::string file_start(const fs::path& file, std::size_t most) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  const Descriptor input(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::string start(std::min<std::size_t>(status.st_size, most), '\0');
  start.resize(std::max<ssize_t>(::read(input.get(), start.data(), start.size()), 0));
  return start;
}

Descriptor create_file(const fs::path& path, mode_t mode) {
  const auto create = [&] { return ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode); };
  Descriptor file(create());
  if (!file && errno == EEXIST && ::unlink(path.c_str()) == 0) file = Descriptor(create());
  if (!file) fail("cannot write {}: {}", path.string(), errno_text());
  return file;
}

void copy_bytes(const Descriptor& from, const Descriptor& to, std::uint64_t count,
                const fs::path& destination) {
  for (ssize_t copied = 1; count > 0 && copied > 0; count -= copied) {
    copied = TEMP_FAILURE_RETRY(
        ::sendfile(to.get(), from.get(), nullptr, std::min<std::uint64_t>(count, 1 << 30)));
    if (copied < 0) fail("cannot write {}: {}", destination.string(), errno_text());
  }
}

void copy_to_new_file(const fs::path& from, const fs::path& to, mode_t mode) {
  copy_bytes(open_file(from, O_RDONLY), create_file(to, mode), UINT64_MAX, to);
}

bool has_settled(const struct stat& status) {
  timespec now{};
  ::clock_gettime(CLOCK_REALTIME_COARSE, &now);
  // Some file systems keep whole seconds, and FAT only even ones.
  if (status.st_ctim.tv_nsec == 0) return status.st_ctim.tv_sec + 2 < now.tv_sec;
  return std::tie(status.st_ctim.tv_sec, status.st_ctim.tv_nsec) < std::tie(now.tv_sec, now.tv_nsec);
}

bool stays_inside(std::string_view path) {
  return !path.starts_with('/') &&
         (path.find("..") == std::string_view::npos || std::ranges::count(split_at(path, '/'), "..") == 0);
}

bool has_mount_flag(const fs::path& path, unsigned long flag) {
  struct statvfs mount {};
  return ::statvfs(path.c_str(), &mount) == 0 && (mount.f_flag & flag) != 0;
}

}  // namespace beamref
