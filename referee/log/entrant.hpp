// A bot as the header of a run records it.
#pragma once

#include <optional>
#include <string>

#include "log/case_record.hpp"

namespace beamref {

// Of a bot whose spec or data file has ranges, which each case fills with values.
struct Ranged {
  std::string file;  // as typed, or empty
  std::string file_text;
  std::string place;  // of the file, in the frozen project
};

struct Entrant {
  std::string name;
  std::string spec;
  std::string directory;  // where the spec was typed
  std::string commit;     // what a git revision in the spec meant then, or else the working copy's HEAD
  std::string fingerprint;
  // If set, the bot is never launched, and has this fault at its first turn of every game. That is settled
  // once for a run, so that another machine or a later day cannot change the result.
  std::optional<Fault> forfeit;

  bool dirty = false;   // its files differed from the commit's
  std::string command;  // that ran, in the bot's folder
  std::string frozen;   // names the description of its project in the run's folder; empty for a built-in
  std::optional<Ranged> ranged;
};

}  // namespace beamref
