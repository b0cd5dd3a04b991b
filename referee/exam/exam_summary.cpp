#include "exam/exam_summary.hpp"

#include <algorithm>
#include <tuple>

namespace beamref {
namespace {

Phase phase_of(const Position& position) {
  if (position.turns_left >= fewest_turns_in_opening) return Phase::opening;
  return position.turns_left >= fewest_turns_in_middle ? Phase::middle : Phase::ending;
}

}  // namespace

ExamSummary summarise(const Exam& exam, int bot) {
  ExamSummary summary;
  const std::vector<Mark>& marks = exam.marks[bot];
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const Position& position = exam.positions[index];
    const int turns = marks[index].turns_given_away;
    RoleTotals& role = summary.by_role[static_cast<int>(position.to_move)];
    for (MarkTotals* totals : {&summary.all, &role.all, &role.by_phase[static_cast<int>(phase_of(position))],
                               &role.by_tier[static_cast<int>(tier_of(position.board))]}) {
      ++totals->positions;
      totals->perfect += turns == 0 ? 1 : 0;
      totals->turns_given_away += turns;
    }
    summary.faults += marks[index].fault ? 1 : 0;
    if (turns > 0) summary.missed.push_back(index);
  }
  std::ranges::stable_sort(summary.missed, {}, [&](std::size_t index) {
    return std::tuple(!marks[index].fault, -marks[index].turns_given_away, exam.positions[index].turns_left);
  });
  return summary;
}

MeanEstimate difference_between_bots(const Exam& exam) {
  std::vector<Cluster> clusters;
  for (const auto& [begin, end] : exam.groups) {
    Cluster& cluster = clusters.emplace_back(Cluster{.count = static_cast<int>(end - begin)});
    for (std::size_t index = begin; index < end; ++index)
      cluster.sum += exam.marks[0][index].turns_given_away - exam.marks[1][index].turns_given_away;
  }
  return clustered_mean(clusters);
}

}  // namespace beamref
