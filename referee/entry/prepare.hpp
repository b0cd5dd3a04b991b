// From what the user typed, or a run recorded, to bots that can be launched: gather, freeze, build, try,
// confine.
#pragma once

#include <span>

#include "entry/bot.hpp"
#include "log/run.hpp"

namespace beamref {

struct Preparation {
  const Settings& settings;
  fs::path workspace;
  fs::path run_folder;         // has the frozen bots, if any are; hidden from confined bots; may be empty
  bool keep_unusable = false;  // give such a bot a `problem` instead of failing
  std::span<const Entrant> others;  // in the run, but not to be prepared
};

// An entrant that already has a fingerprint must still match it. The referee must have one thread.
std::vector<Bot> prepare(std::span<const Entrant> entrants, const Preparation& preparation, Cache& cache);

}  // namespace beamref
