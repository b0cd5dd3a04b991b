#include "entry/store/digest.hpp"

#include <fcntl.h>
#include <nettle/sha2.h>
#include <nettle/version.h>

#include <array>
#include <cstdint>

#include <fmt/ranges.h>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace beamref {
namespace {

class Hasher {
 public:
  Hasher() { sha256_init(&context_); }

  void add(std::string_view bytes) {
    sha256_update(&context_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  }

  std::string digest() {
    std::array<std::uint8_t, SHA256_DIGEST_SIZE> bytes{};
#if NETTLE_VERSION_MAJOR < 4
    sha256_digest(&context_, bytes.size(), bytes.data());
#else
    sha256_digest(&context_, bytes.data());
#endif
    return fmt::format("{:02x}", fmt::join(bytes.begin(), bytes.begin() + digest_length / 2, ""));
  }

 private:
  sha256_ctx context_{};
};

}  // namespace

std::string digest_of(std::string_view bytes) {
  Hasher hasher;
  hasher.add(bytes);
  return hasher.digest();
}

std::string digest_of_words(const std::vector<std::string>& words) {
  Hasher hasher;
  for (const std::string& word : words) hasher.add({word.c_str(), word.size() + 1});
  return hasher.digest();
}

std::string digest_of_file(const fs::path& file) {
  const Descriptor input(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (!input) return {};
  Hasher hasher;
  std::array<char, 65536> chunk;
  while (const ssize_t count = ::read(input.get(), chunk.data(), chunk.size())) {
    if (interrupt_flag()) throw Interrupted();
    if (count < 0) return {};
    hasher.add({chunk.data(), static_cast<std::size_t>(count)});
  }
  return hasher.digest();
}

std::string stamp_of(const struct stat& status) {
  return fmt::format("{:x}.{:x}.{:x}.{:x}.{:x}.{:x}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  return ::stat(file.c_str(), &status) == 0 ? stamp_of(status) : "";
}

}  // namespace beamref
