// Gives a log another header, and moves the cases that no longer count to a log of their own.
#pragma once

#include "log/log_reader.hpp"

namespace beamref {

// By default every case stays as it is.
struct LogEdit {
  // Nothing for a case that is set aside.
  std::function<std::optional<std::int64_t>(std::int64_t number)> new_number;
  std::string set_aside_in;  // a file beside the log
};

// The caller holds the run's lock. A kill at any moment leaves the old log or the whole new one, and no case
// lost.
void rewrite_log(LogReader& log, const Run& run, const LogEdit& edit);

}  // namespace beamref
