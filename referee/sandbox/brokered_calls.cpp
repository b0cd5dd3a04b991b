#include "sandbox/brokered_calls.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "sandbox/local_sockets.hpp"

namespace beamref {
namespace {

// The three ways in which a call names a file, by the index of the first argument that takes part.
PathArgument path(const Caller& caller, int index) { return {AT_FDCWD, caller.argument(index)}; }
PathArgument path_at(const Caller& caller, int index) {
  return {caller.number(index), caller.argument(index + 1)};
}
PathArgument descriptor(const Caller& caller, int index) { return {caller.number(index), 0}; }

// Every process of a bot is in its group, and no other is.
Answer send_signal(const Caller& caller) {
  const pid_t target = caller.number(0);
  const pid_t group = ::getpgid(caller.thread());
  if (group < 0) return -ESRCH;
  if (target == 0 || target == -group) return let_through;
  if (target < 0) return -EPERM;
  const pid_t targets_group = ::getpgid(target);
  if (targets_group < 0) return -ESRCH;
  return targets_group == group ? let_through : -EPERM;
}

Answer change_mode(const Caller& caller, PathArgument path, int mode) {
  const OpenedFile opened = caller.file(path);
  if (opened.error != 0) return -opened.error;
  struct stat status {};
  ::fstat(opened.file.get(), &status);
  // The keeper must be able to count and remove what a folder holds.
  const mode_t kept = S_ISDIR(status.st_mode) ? S_IRWXU : 0;
  return result_of(::chmod(opened.handle().c_str(), (mode & ACCESSPERMS) | kept));
}

Answer change_times(const Caller& caller) {
  const bool has_path = caller.argument(1) != 0;
  const OpenedFile opened =
      caller.file(path_at(caller, 0), !has_path || (caller.number(3) & AT_SYMLINK_NOFOLLOW) == 0);
  if (opened.error != 0) return -opened.error;
  std::array<timespec, 2> times{{{0, UTIME_NOW}, {0, UTIME_NOW}}};
  const std::uint64_t address = caller.argument(2);
  if (address != 0 && caller.read(address, std::as_writable_bytes(std::span(times))) != sizeof times) {
    return -EFAULT;
  }
  return result_of(::utimensat(AT_FDCWD, opened.handle().c_str(), times.data(), 0));
}

Answer truncate_path(const Caller& caller) {
  const OpenedFile opened = caller.file(path(caller, 0));
  if (opened.error != 0) return -opened.error;
  return result_of(::truncate(opened.handle().c_str(), static_cast<off_t>(caller.argument(1))));
}

// The first Landlock lets nothing move or link to another folder, and none knows of the redirection.
bool needs_help(const FolderEntry& from, const FolderEntry& to) {
  return from.folder && to.folder &&
         (from.folder_path != to.folder_path || from.is_redirected || to.is_redirected);
}

Answer link_file(const Caller& caller, PathArgument old_path, PathArgument new_path, int flags) {
  const FolderEntry from = caller.entry(old_path);
  const FolderEntry to = caller.entry(new_path);
  if (flags != 0 || !needs_help(from, to)) return let_through;
  return result_of(::linkat(from.folder.get(), from.name.c_str(), to.folder.get(), to.name.c_str(), 0));
}

Answer move_file(const Caller& caller, PathArgument old_path, PathArgument new_path, unsigned flags) {
  const FolderEntry from = caller.entry(old_path);
  const FolderEntry to = caller.entry(new_path);
  if ((flags & RENAME_WHITEOUT) != 0 || !needs_help(from, to)) return let_through;
  return result_of(
      ::renameat2(from.folder.get(), from.name.c_str(), to.folder.get(), to.name.c_str(), flags));
}

// The C library keeps semaphores and shared memory in /dev/shm, and cannot be told otherwise.
Answer open_shared_memory(const Caller& caller, PathArgument path, int flags) {
  const FolderEntry entry = caller.entry(path);
  if (!entry.is_redirected) return let_through;
  const int safe_flags = (flags & (O_CREAT | O_EXCL | O_TRUNC)) | O_RDWR | O_NOFOLLOW | O_CLOEXEC;
  const Descriptor file(::openat(entry.folder.get(), entry.name.c_str(), safe_flags, S_IRUSR | S_IWUSR));
  return file ? result_of(caller.give(file, (flags & O_CLOEXEC) != 0)) : -errno;
}

Answer remove_shared_memory(const Caller& caller, PathArgument path, int flags) {
  const FolderEntry entry = caller.entry(path);
  if (!entry.is_redirected) return let_through;
  return result_of(::unlinkat(entry.folder.get(), entry.name.c_str(), flags));
}

using Call = const Caller&;

constexpr auto known_calls = std::to_array<BrokeredCall>({
    {"kill", send_signal},
    {"tkill", send_signal},
    {"tgkill", send_signal},
    {"bind", name_socket},
    {"connect", connect_socket},
    {"chmod", [](Call c) { return change_mode(c, path(c, 0), c.number(1)); }},
    {"fchmod", [](Call c) { return change_mode(c, descriptor(c, 0), c.number(1)); }},
    {"fchmodat", [](Call c) { return change_mode(c, path_at(c, 0), c.number(2)); }},
    {"utimensat", change_times},
    {"truncate", truncate_path},
    {"link", [](Call c) { return link_file(c, path(c, 0), path(c, 1), 0); }},
    {"linkat", [](Call c) { return link_file(c, path_at(c, 0), path_at(c, 2), c.number(4)); }},
    {"rename", [](Call c) { return move_file(c, path(c, 0), path(c, 1), 0); }},
    {"renameat", [](Call c) { return move_file(c, path_at(c, 0), path_at(c, 2), 0); }},
    {"renameat2", [](Call c) { return move_file(c, path_at(c, 0), path_at(c, 2), c.number(4)); }},
    {"open", [](Call c) { return open_shared_memory(c, path(c, 0), c.number(1)); }},
    {"openat", [](Call c) { return open_shared_memory(c, path_at(c, 0), c.number(2)); }},
    {"unlink", [](Call c) { return remove_shared_memory(c, path(c, 0), 0); }},
    {"unlinkat", [](Call c) { return remove_shared_memory(c, path_at(c, 0), c.number(2)); }},
});

}  // namespace

std::span<const BrokeredCall> brokered_calls() { return known_calls; }

}  // namespace beamref
