// A run as far as its cases go: its results and its format, which have been given the same records.
#pragma once

#include <functional>

#include "formats/format.hpp"
#include "log/log_reader.hpp"

namespace beamref {

class RunState {
 public:
  // Before any case.
  explicit RunState(Run run, fs::path folder = {});
  // Likewise. Fails, naming the line, if the log does not suit its format.
  explicit RunState(LogReader& log);

  // Cases come in rising order. Returns false, having added nothing, for one after the run's end, and in a
  // sequential format for one after a gap.
  bool add(const CaseRecord& record);
  // Adds all of a log, and shows `visit` each case that was added.
  void add_all(LogReader& log, const std::function<void(const CaseRecord&)>& visit = {});

  const Results& results() const { return *results_; }
  const Run& run() const { return results_->run; }
  const Format& format() const { return *format_; }

  // The format's, or Done past its last case.
  NextCase plan(std::int64_t number) const;
  // This shard's case after the last one that was added.
  std::int64_t next_number() const;
  // At most.
  std::int64_t cases_in_shard() const;

  // Every case is in, or none that is left could matter.
  bool is_finished() const;
  // Why this run has no result, or empty. Only a whole run can tell.
  std::string broken_setup() const;
  Conclusion conclusion() const;

 private:
  bool has_stopped() const { return has_mute_bot_ || format_->has_stopped(); }

  std::unique_ptr<Results> results_;  // the format refers to them
  std::unique_ptr<Format> format_;
  std::int64_t last_number_ = 0;
  bool has_mute_bot_ = false;
};

// False for a case that a sequential test left out for its fault. To tell, it may read the log up to there.
bool was_scored(LogReader& log, std::int64_t number);

}  // namespace beamref
