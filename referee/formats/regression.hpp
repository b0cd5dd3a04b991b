// The stopping rule of `regress`. Side 0 is NEW and side 1 is OLD.
#pragma once

#include "log/case_record.hpp"
#include "log/run.hpp"
#include "stats/sequential_test.hpp"

namespace beamref {

enum class Verdict : std::uint8_t { undecided, pass, fail };

constexpr std::string_view name_of(Verdict verdict) {
  return std::array<std::string_view, 3>{"undecided", "pass", "fail"}[static_cast<int>(verdict)];
}

class Regression {
 public:
  struct Point {
    std::int64_t cases;
    double llr;
  };

  explicit Regression(const Run& run) : run_(run), test_(run.elo_low, run.elo_high) {}

  // Takes cases in schedule order. Returns false for one that is left out because OLD faulted in it.
  bool add(const CaseRecord& record);

  // No later case matters. One shard of several sees too little to pass or fail, and stops only on faults.
  bool is_over() const {
    return verdict_ != Verdict::undecided || failed_on_faults() || left_out_ > score_.cases() + 20;
  }
  Verdict verdict() const { return verdict_; }
  bool failed_on_faults() const { return new_faults_ > run_.allowed_faults; }
  bool old_mostly_faults() const { return left_out_ > score_.cases(); }

  double llr() const { return llr_; }
  std::int64_t left_out() const { return left_out_; }
  // A few hundred evenly spaced points, ending with the last case.
  std::vector<Point> path() const;

 private:
  const Run& run_;
  SequentialTest test_;
  Score score_;
  double llr_ = 0;
  Verdict verdict_ = Verdict::undecided;
  std::int64_t new_faults_ = 0;
  std::int64_t left_out_ = 0;
  std::vector<Point> path_;
  std::int64_t path_spacing_ = 1;
};

// One case, as the score of `side`.
inline Score score_of(const CaseRecord& record, int side) {
  return {record.winner == 1 - side ? 1 : 0, record.winner ? 0 : 1, record.winner == side ? 1 : 0};
}

}  // namespace beamref
