// Progress on standard error: one redrawn line on a terminal, and a plain line now and then in a pipe.
#pragma once

#include "results/results.hpp"

namespace beamref {

class Progress {
 public:
  explicit Progress(const Results& results);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // `played` counts the cases of this sitting.
  void update(std::int64_t played);
  // To be called before anything else is printed.
  void clear();

 private:
  std::string status(std::int64_t played) const;

  const Results& results_;
  bool is_live_;
  bool is_showing_ = false;
  Instant start_ = Clock::now();
  Instant last_plain_line_ = start_;
};

}  // namespace beamref
