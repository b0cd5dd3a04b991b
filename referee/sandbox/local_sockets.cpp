#include "sandbox/local_sockets.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cstddef>
#include <future>
#include <system_error>

#include "sandbox/landlock.hpp"

namespace beamref {
namespace {

// An abstract name reads as an empty path, which names no file.
PathArgument path_in_address(const Caller& caller) {
  constexpr int start = offsetof(sockaddr_un, sun_path);
  const std::size_t length = std::clamp<int>(caller.number(2), start, sizeof(sockaddr_un)) - start;
  return {AT_FDCWD, caller.argument(1) + start, length};
}

int call_with_address(decltype(::connect) call, const Descriptor& socket, const std::string& path) {
  sockaddr_un address{AF_UNIX, {}};
  if (path.size() >= sizeof address.sun_path) return -ENAMETOOLONG;
  path.copy(address.sun_path, path.size());
  return result_of(call(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address));
}

}  // namespace

// Programs read the name back, so it must be the real path and not a handle. Another thread could swap a link
// into that path, so it is used by a thread that Landlock keeps to the territory.
Answer name_socket(const Caller& caller) try {
  const FolderEntry entry = caller.entry(path_in_address(caller));
  const Descriptor socket = caller.take(caller.number(0));
  if (!entry.folder || entry.name.empty() || !socket) return -EPERM;
  const auto bind_confined = [&] {
    if (!keep_new_sockets_in(entry.territory)) return -errno;
    return call_with_address(::bind, socket, entry.folder_path + '/' + entry.name);
  };
  return std::async(std::launch::async, bind_confined).get();
} catch (const std::system_error&) {
  return -EAGAIN;
}

Answer connect_socket(const Caller& caller) {
  const OpenedFile opened = caller.file(path_in_address(caller));
  if (opened.error != 0) return -opened.error;
  const Descriptor socket = caller.take(caller.number(0));
  if (!socket) return -EPERM;
  // A listener that never accepts must not hold up the broker.
  const auto wait_at_most = [&](const timeval& time) {
    return ::setsockopt(socket.get(), SOL_SOCKET, SO_SNDTIMEO, &time, sizeof time);
  };
  if (wait_at_most({0, 100'000}) != 0) return -errno;
  const int result = call_with_address(::connect, socket, opened.handle());
  wait_at_most({});  // no limit
  return result;
}

}  // namespace beamref
