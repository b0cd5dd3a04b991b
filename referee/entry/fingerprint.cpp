#include "entry/fingerprint.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <boost/crc.hpp>

#include "support/error.hpp"

namespace beamref {

std::string fingerprint_of(const std::vector<fs::path>& files, const std::vector<std::string>& words) {
  boost::crc_optimal<64, 0x42F0E1EBA9EA3693, ~0ULL, ~0ULL, true, true> crc;  // CRC-64/XZ
  for (const std::string& word : words) crc.process_bytes(word.c_str(), word.size() + 1);
  for (const fs::path& path : files) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file && errno != ENOENT && errno != EACCES) fail("cannot read {}: {}", path.string(), errno_text());
    std::array<char, 65536> chunk;
    for (ssize_t count = 0; (count = ::read(file.get(), chunk.data(), chunk.size())) > 0;) {
      crc.process_bytes(chunk.data(), count);
    }
    crc.process_byte(0);
  }
  return fmt::format("{:016x}", crc.checksum());
}

FileWatch::FileWatch(const std::vector<fs::path>& files) {
  for (const fs::path& file : files) files_.push_back({file, stamp_of(file), fingerprint_of({file})});
}

FileWatch::Stamp FileWatch::stamp_of(const fs::path& file) {
  struct stat status {};
  ::stat(file.c_str(), &status);
  return {static_cast<std::int64_t>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
          status.st_ctim.tv_nsec};
}

const fs::path* FileWatch::find_change() {
  for (Watched& file : files_) {
    const Stamp stamp = stamp_of(file.path);
    if (stamp == file.stamp) continue;
    if (fingerprint_of({file.path}) != file.fingerprint) return &file.path;
    file.stamp = stamp;
  }
  return nullptr;
}

}  // namespace beamref
