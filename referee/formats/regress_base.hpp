// What every kind of regression test shares: its boards, and what a fault means.
#pragma once

#include "formats/regress.hpp"
#include "formats/regress_schedule.hpp"

namespace beamref {

// The run's first two entrants.
inline constexpr int new_bot = 0;
inline constexpr int old_bot = 1;

// Both bots made the same moves.
bool is_mirrored(const CaseRecord& record);

class RegressBase : public Format {
 public:
  std::int64_t most_cases() const override { return settings_.cases; }
  bool has_stopped() const override;
  std::string broken_setup() const override;
  Conclusion conclusion() const final;
  std::vector<std::string> remarks() const override;
  bool forgives_faults() const override { return !failed_on_faults(); }
  void add_to_summary(boost::json::object& summary) const override;

 protected:
  RegressBase(const Results& results, bool plays_in_step);

  const RegressSettings& settings() const { return settings_; }
  const RegressSchedule& schedule() const { return schedule_; }
  CasePlan deal(std::int64_t number, BySide<int> bots, const RegressSchedule::Entry& entry) const;

  // Notes a case's faults, and returns whether it counts. It is left out if a bot other than NEW faulted.
  bool admit(const CaseRecord& record);
  // For a case that was admitted, but is of no use without one that was not.
  void leave_out() { ++left_out_; }

  bool failed_on_faults() const { return new_faults_ > settings_.allowed_faults; }
  std::int64_t last_fault_case() const { return last_fault_case_; }
  // Then the games measure nothing.
  bool is_spoilt_by_faults() const;
  // NEW and OLD are the same files, run in the same way.
  bool is_one_program() const;
  // " on small boards", or nothing for all tiers.
  std::string boards_text() const;

  // Of a test that NEW's faults have not failed.
  virtual Conclusion verdict() const = 0;

 private:
  std::int64_t cases_counted() const { return results().cases_seen - left_out_; }

  RegressSettings settings_ = format_settings<RegressSettings>(run());
  RegressSchedule schedule_;
  Dealer dealer_{run()};
  std::int64_t new_faults_ = 0;
  std::int64_t last_fault_case_ = 0;
  std::int64_t left_out_ = 0;
  std::map<int, std::int64_t> others_faults_;  // by bot, in cases
};

}  // namespace beamref
