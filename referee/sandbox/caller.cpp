#include "sandbox/caller.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <fstream>

#include <fmt/format.h>

#include "support/files.hpp"

namespace beamref {
namespace {

constexpr std::string_view shared_memory_folder = "/dev/shm/";
constexpr std::string_view own_process_folder = "/proc/self/";

std::string handle_of(const Descriptor& file) { return fmt::format("/proc/self/fd/{}", file.get()); }

// Empty if it has none, or one that is too long.
std::string real_path(const Descriptor& file) {
  std::error_code unknown;
  return fs::read_symlink(handle_of(file), unknown);
}

}  // namespace

std::string OpenedFile::handle() const { return handle_of(file); }

std::size_t Caller::read(std::uint64_t address, std::span<std::byte> bytes) const {
  const Descriptor memory(::open(fmt::format("/proc/{}/mem", thread()).c_str(), O_RDONLY | O_CLOEXEC));
  return std::max<ssize_t>(::pread(memory.get(), bytes.data(), bytes.size(), static_cast<off_t>(address)), 0);
}

// Empty, which names no file, if it cannot be read.
std::string Caller::read_path(PathArgument path) const {
  std::array<char, PATH_MAX> bytes;
  const std::span wanted = std::span(bytes).first(std::min(path.most_bytes, bytes.size()));
  const std::string_view text(bytes.data(), read(path.address, std::as_writable_bytes(wanted)));
  const std::size_t end = text.find('\0');
  const bool is_whole = end != std::string_view::npos || text.size() == path.most_bytes;
  return is_whole ? std::string(text.substr(0, end)) : "";
}

Descriptor Caller::open_as_caller(int start, const std::string& path, int flags) const {
  const std::string process = fmt::format("/proc/{}/", thread());
  std::string whole = path;
  if (path.starts_with(own_process_folder)) {
    whole.replace(0, own_process_folder.size(), process);
  } else if (!path.empty() && !path.starts_with('/')) {
    whole.insert(0, process + (start == AT_FDCWD ? "cwd/" : fmt::format("fd/{}/", start)));
  }
  return Descriptor(::open(whole.c_str(), O_PATH | O_CLOEXEC | flags));
}

std::string Caller::territory_holding(const std::string& path) const {
  const auto holds_it = [&](const std::string& folder) { return path != folder && is_within(path, folder); };
  if (holds_it(territory_.scratch)) return territory_.scratch;
  const auto found = std::ranges::find_if(territory_.writable, holds_it);
  return found == territory_.writable.end() ? "" : *found;
}

OpenedFile Caller::file(PathArgument path, bool follow_link) const {
  const std::string name =
      path.address == 0 ? fmt::format("{}fd/{}", own_process_folder, path.start) : read_path(path);
  Descriptor file = open_as_caller(path.start, name, follow_link ? 0 : O_NOFOLLOW);
  if (!file) return {.error = errno};
  if (territory_holding(real_path(file)).empty()) return {.error = EPERM};
  return {std::move(file)};
}

FolderEntry Caller::entry(PathArgument path) const {
  std::string whole = read_path(path);
  whole.erase(whole.find_last_not_of('/') + 1);
  const std::size_t name_start = whole.rfind('/') + 1;
  std::string folder = whole.substr(0, name_start);
  FolderEntry entry{.name = whole.substr(name_start), .is_redirected = folder == shared_memory_folder};
  if (entry.is_redirected) {
    folder = territory_.scratch + '/';
    entry.name.insert(0, ".shm-");
  }
  entry.folder = open_as_caller(path.start, folder + '.', O_DIRECTORY);
  entry.folder_path = real_path(entry.folder);
  entry.territory = territory_holding(entry.folder_path + "/.");
  if (entry.territory.empty()) entry.folder.close();
  return entry;
}

Descriptor Caller::take(int descriptor) const {
  std::ifstream status(fmt::format("/proc/{}/status", thread()));
  pid_t process = 0;
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with("Tgid:")) process = std::stoi(line.substr(5));
  }
  const Descriptor handle(static_cast<int>(::syscall(SYS_pidfd_open, process, 0)));
  return Descriptor(static_cast<int>(::syscall(SYS_pidfd_getfd, handle.get(), descriptor, 0)));
}

int Caller::give(const Descriptor& file, bool close_on_exec) const {
  seccomp_notif_addfd gift{.id = call_.id,
                           .srcfd = static_cast<std::uint32_t>(file.get()),
                           .newfd_flags = close_on_exec ? O_CLOEXEC : 0U};
  return ::ioctl(listener_.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &gift);
}

}  // namespace beamref
