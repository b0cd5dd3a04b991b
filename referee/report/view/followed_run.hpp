// A run whose log is read as it grows. It does no work between requests, and any thread may call it.
#pragma once

#include <map>
#include <mutex>

#include "formats/run_state.hpp"

namespace beamref {

class FollowedRun {
 public:
  explicit FollowedRun(const fs::path& log);

  std::string page();
  // News in page/sources.js. `seen` is from the last that this reader had. It reads on for a moment at most,
  // so that a long log keeps no case waiting.
  std::string news(std::string_view seen);
  // These give JSON, which is null for a case that has not been played.
  std::string played_case(std::int64_t number);
  std::string analysed_case(std::int64_t number, int threads);

 private:
  struct Played {
    Run run;
    CaseRecord record;
    bool scored;
  };

  void look_at_log();
  void start_again();
  // Returns whether it has caught up.
  bool add_cases(bool is_live);
  std::optional<Played> read_case(std::int64_t number);

  std::mutex mutex_;
  std::unique_ptr<LogReader> log_;
  RunState state_;
  std::vector<CaseOutline> rows_;
  std::int64_t edition_ = 0;  // changes whenever rows that were sent no longer hold
  std::map<std::int64_t, std::string> analysed_;
};

}  // namespace beamref
