#include "process/keeper_messages.hpp"

#include <sys/socket.h>

#include <cstring>

namespace beamref {
namespace {

using PipeNumbers = std::array<int, 3>;

struct Envelope {
  Envelope(const void* message, std::size_t size, bool with_pipes) : body{const_cast<void*>(message), size} {
    header.msg_iov = &body;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = with_pipes ? control.size() : 0;
  }

  iovec body;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(PipeNumbers))> control{};
  msghdr header{};
};

}  // namespace

bool send_message(int socket, const void* message, std::size_t size, const Pipes* pipes) {
  Envelope envelope(message, size, pipes != nullptr);
  if (cmsghdr* rights = pipes == nullptr ? nullptr : CMSG_FIRSTHDR(&envelope.header)) {
    const PipeNumbers numbers{(*pipes)[0].get(), (*pipes)[1].get(), (*pipes)[2].get()};
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(sizeof numbers);
    std::memcpy(CMSG_DATA(rights), numbers.data(), sizeof numbers);
  }
  return TEMP_FAILURE_RETRY(::sendmsg(socket, &envelope.header, MSG_NOSIGNAL)) > 0;
}

bool receive_message(int socket, void* message, std::size_t size, Pipes* pipes) {
  Envelope envelope(message, size, pipes != nullptr);
  if (TEMP_FAILURE_RETRY(::recvmsg(socket, &envelope.header, MSG_CMSG_CLOEXEC)) <= 0) return false;
  if (const cmsghdr* rights = pipes == nullptr ? nullptr : CMSG_FIRSTHDR(&envelope.header)) {
    // The kernel delivers fewer if the receiver is out of descriptors.
    PipeNumbers numbers{-1, -1, -1};
    std::memcpy(numbers.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    for (int stream = 0; stream < 3; ++stream) (*pipes)[stream] = Descriptor(numbers[stream]);
  }
  return true;
}

}  // namespace beamref
