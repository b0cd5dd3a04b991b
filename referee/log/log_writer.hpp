// Writes run.jsonl. Whatever goes wrong, the cases that it held before stay in it.
#pragma once

#include "log/log_reader.hpp"
#include "log/run_folders.hpp"
#include "support/error.hpp"

namespace beamref {

// In a run's folder: its bots' files, and what unconfined bots have written.
inline constexpr const char* frozen_folder = "frozen";
inline constexpr const char* written_folder = "written";

// Another program has replaced, changed or deleted the log, so the folder is no longer this run's to write
// in.
struct LogLost : Error {
  using Error::Error;
};

// Fails if a new run cannot go in `folder`. For use before any slow work.
void require_no_run_in(const fs::path& folder);

// Whether a process on this machine holds the run's lock. It does not touch the lock, even for a moment.
bool is_being_written(const fs::path& log);

// Holds the run's lock for as long as it lives.
class LogWriter {
 public:
  // Starts a log. With an empty `folder` it makes a new one under beamref-runs.
  LogWriter(const fs::path& folder, const Run& run);
  // Takes the lock of an existing run, and changes nothing until continue_from.
  explicit LogWriter(const fs::path& run);

  const fs::path& folder() const { return folder_; }

  // Drops a record that was cut off.
  void continue_from(const LogReader& reader);

  // Throws LogLost if the lines would not be in the file that has the log's name.
  void append(std::string_view lines);
  // For the many lines of another log. Some wait for finish_copying.
  void copy_line(std::string_view line);
  void finish_copying();

  // Removes a log that this writer began, and its folder if that leaves it empty.
  void discard();

 private:
  void lock();
  void require_own_file() const;

  fs::path folder_;
  fs::path path_;
  bool made_folder_ = false;
  Descriptor lock_;
  Descriptor file_;
  std::uint64_t length_ = 0;
  std::string copied_;
};

}  // namespace beamref
