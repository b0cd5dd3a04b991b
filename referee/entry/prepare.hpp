// From what the user typed to bots that can be launched: resolve, check out, fingerprint, confine, compile.
#pragma once

#include <span>

#include "entry/bot.hpp"

namespace beamref {

struct Preparation {
  const Settings& settings;
  fs::path workspace;
  fs::path run_folder;         // hidden from confined bots; may be empty
  bool keep_unusable = false;  // give such a bot a `problem` instead of failing
};

// An entrant that already has a fingerprint must still match it. The referee must have one thread.
std::vector<Bot> prepare(std::span<const Entrant> entrants, const Preparation& preparation);

}  // namespace beamref
