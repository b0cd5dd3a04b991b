// Progress on standard error: one redrawn line on a terminal, and a plain line now and then in a pipe.
#pragma once

#include "formats/run_state.hpp"

namespace beamref {

class Progress {
 public:
  explicit Progress(const RunState& state);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // `played` counts the cases played since this was made.
  void update(std::int64_t played);
  // To be called before anything else is printed.
  void clear();

 private:
  std::string status(std::int64_t played) const;

  const RunState& state_;
  bool is_live_;
  bool is_showing_ = false;
  Instant start_ = Clock::now();
  Instant last_plain_line_ = start_;
};

}  // namespace beamref
