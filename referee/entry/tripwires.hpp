// Tells whether a bot has looked for a file that was not frozen with it, at no cost to one that has not.
//
// In the bot's view, such a file is a link that leads through a link of its own, then through one that all
// share, to nothing. The kernel stamps each link that it follows with the time of access. A bot that only
// creates the file does so at the end of the chain, and has missed nothing.
#pragma once

#include <optional>

#include "support/files.hpp"

namespace beamref {

class Tripwires {
 public:
  Tripwires(const fs::path& folder, std::size_t count);

  // What the link in the view must lead to.
  fs::path wire(std::size_t index) const { return wires_ / std::to_string(index); }
  // Where a file that is created through it ends up.
  fs::path written(std::size_t index) const { return written_ / std::to_string(index); }
  const fs::path& written_folder() const { return written_; }

  // Those that it has looked for and has not created. One stat while there are none.
  std::vector<std::size_t> missed();

 private:
  std::optional<TemporaryFolder> in_memory_;
  fs::path wires_;
  fs::path written_;
  fs::path shared_;
  std::size_t count_;
};

}  // namespace beamref
