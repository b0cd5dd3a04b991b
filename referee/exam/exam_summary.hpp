// What an exam's marks add up to.
#pragma once

#include "exam/exam.hpp"
#include "stats/clustered_mean.hpp"

namespace beamref {

// By the turns that perfect play still takes.
enum class Phase : std::uint8_t { opening, middle, ending };

inline constexpr std::array<std::string_view, 3> phase_names{"opening", "middle", "ending"};
inline constexpr int fewest_turns_in_opening = 17;
inline constexpr int fewest_turns_in_middle = 9;

struct MarkTotals {
  int positions = 0;
  int perfect = 0;
  int turns_given_away = 0;

  double mean() const { return 1.0 * turns_given_away / positions; }
  double perfect_share() const { return 1.0 * perfect / positions; }
};

struct RoleTotals {
  MarkTotals all;
  std::array<MarkTotals, 3> by_phase;
  std::array<MarkTotals, 3> by_tier;
};

struct ExamSummary {
  MarkTotals all;
  std::array<RoleTotals, 2> by_role;
  int faults = 0;
  // The positions in which it gave turns away: faults first, then the costliest, then the nearest to the end,
  // which are the easiest to learn from.
  std::vector<std::size_t> missed;
};

ExamSummary summarise(const Exam& exam, int bot);

// The first bot's turns given away, less the second's.
MeanEstimate difference_between_bots(const Exam& exam);

}  // namespace beamref
