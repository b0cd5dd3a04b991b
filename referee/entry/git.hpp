#pragma once

#include "support/files.hpp"

namespace beamref {

struct CheckedOut {
  std::string commit;
  fs::path tree;
  fs::path file;
};

// Writes the whole tree of `revision` into `folder`. The repository's working copy and index stay as they
// are.
CheckedOut check_out(const fs::path& file, const std::string& revision, const fs::path& folder,
                     const fs::path& workspace);

}  // namespace beamref
