// What to launch, and the limits that it runs under.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/access.hpp"
#include "support/quantities.hpp"
#include "support/ranges.hpp"

namespace beamref {

struct ViewEntry {
  enum class Kind : std::uint8_t { folder, copy, link };

  std::string path;  // relative to the view, and empty for the view itself
  Kind kind = Kind::folder;
  std::string source;  // the file that is copied, or the link's target
  bool is_executable = false;
};

// See View.
struct ViewPlan {
  std::vector<ViewEntry> entries;  // a folder comes before what it holds
  std::string start;
};

// Something of a program that has ranges in it, for each launch to fill with its own values.
struct Blank {
  enum class Kind : std::uint8_t { variable, argument, file };

  Kind kind = Kind::argument;
  std::size_t index = 0;  // in its environment, its arguments or its view's entries
  RangedText text;
};

struct Program {
  std::string executable;  // absolute, or relative to where it starts
  std::vector<std::string> arguments;
  std::string directory;  // where it starts; if empty, in its view, or else in its scratch folder
  // NAME=VALUE, over what it inherits, or NAME alone to leave that out. A confined one inherits nothing.
  std::vector<std::string> environment;
  std::optional<Access> confinement;
  std::uint64_t memory_limit = UINT64_MAX;  // its keeper's applies too
  ViewPlan view;              // if it has entries, the keeper gives each launch a view that is as new
  std::vector<Blank> blanks;  // in the order of the values
};

// Processes and threads, for one confined program.
inline constexpr int max_confined_tasks = 256;

// Where a program runs. With several games to a core, waits and the gaps between checks stretch to match.
struct Placement {
  int core = -1;  // any, if negative
  int games_on_core = 1;

  Duration check_interval() const { return std::chrono::milliseconds(10) * (1 + games_on_core / 8); }
};

// How a program and its descendants ended.
struct Ending {
  enum class Cause : std::uint8_t { by_itself, killed, over_memory, too_many_tasks };

  Cause cause = Cause::by_itself;
  int wait_status = 0;
  std::uint64_t peak_memory = 0;
  bool scratch_was_full = false;  // its file system, at some time

  // What killed it from outside the referee, also as a wrapper script passes that on. Otherwise 0 or less.
  int signal() const;
  bool over_limit() const { return cause == Cause::over_memory || cause == Cause::too_many_tasks; }
  bool succeeded() const { return cause == Cause::by_itself && wait_status == 0; }
};

// "exited with code 1", "was killed by SIGSEGV (Segmentation fault)", and so on.
std::string ending_text(const Ending& ending);

}  // namespace beamref
