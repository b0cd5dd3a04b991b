// A bot as the header of a run records it.
#pragma once

#include <optional>
#include <string>

#include "log/case_record.hpp"

namespace beamref {

struct Entrant {
  std::string name;
  std::string spec;
  std::string directory;  // where the spec was typed
  std::string commit;     // what a git revision in the spec meant then
  std::string fingerprint;
  // If set, the bot is never launched, and has this fault at its first turn of every game. That is settled
  // once for a run, so that another machine or a later day cannot change the result.
  std::optional<Fault> forfeit;
};

}  // namespace beamref
