// The prepared bots of one command, and their files for as long as they play.
#pragma once

#include <mutex>

#include "entry/prepare.hpp"

namespace beamref {

class Lineup {
 public:
  Lineup(std::span<const Entrant> entrants, const Preparation& preparation);
  Lineup(const Lineup&) = delete;
  Lineup& operator=(const Lineup&) = delete;
  // Keeps what the bots have written: in the run's folder, or without one, under beamref-runs.
  ~Lineup();

  std::vector<Bot>& bots() { return bots_; }
  const std::vector<Bot>& bots() const { return bots_; }

  // Puts the frozen bots in the run's folder.
  void keep_in(const fs::path& run_folder);

  // For after a game. Fails if the bot has not played as it was frozen: it has looked for a file that was
  // left out, or something that it uses in place has changed.
  void require_as_frozen(int bot);

 private:
  Cache cache_;
  std::vector<Bot> bots_;
  fs::path run_folder_;
  std::mutex mutex_;
};

}  // namespace beamref
