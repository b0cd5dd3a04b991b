// Tells two versions of a bot apart, so that they never count as one.
#pragma once

#include <array>

#include "support/files.hpp"

namespace beamref {

// Of the contents of `files`, wherever they are, and of `words`. It catches a rebuild, not a forgery.
std::string fingerprint_of(const std::vector<fs::path>& files, const std::vector<std::string>& words = {});

// Notices when files change, for the price of one stat each while they don't.
class FileWatch {
 public:
  FileWatch() = default;
  explicit FileWatch(const std::vector<fs::path>& files);

  // A file whose contents are no longer what they were, or null.
  const fs::path* find_change();

 private:
  using Stamp = std::array<std::int64_t, 4>;

  struct Watched {
    fs::path path;
    Stamp stamp;
    std::string fingerprint;
  };

  static Stamp stamp_of(const fs::path& file);

  std::vector<Watched> files_;
};

}  // namespace beamref
