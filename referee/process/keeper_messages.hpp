// What the referee and a keeper say to each other.
#pragma once

#include "process/launcher.hpp"

namespace beamref {

struct KeeperRequest {
  enum class Kind : std::uint8_t { launch, kill, leave };

  Kind kind = Kind::launch;
  int program = 0;
  std::uint32_t seed = 0;
  std::size_t values_size = 0;  // of a further message, with one value on each line
};

struct KeeperReply {
  enum class Kind : std::uint8_t { launched, ended, cannot_launch, failed };

  Kind kind = Kind::launched;
  pid_t pid = 0;
  Ending ending;
  std::array<char, 600> problem{};
};

// Both return false if the other side has gone. Pipes travel with a message that has some.
bool send_message(int socket, const void* message, std::size_t size, const Pipes* pipes = nullptr);
bool receive_message(int socket, void* message, std::size_t size, Pipes* pipes = nullptr);

// The scratch folder of the program that `keeper` launches next, or is running, is the only thing in here.
inline std::string scratch_parent(const std::string& workspace, pid_t keeper) {
  return fmt::format("{}/keeper-{}", workspace, keeper);
}

}  // namespace beamref
