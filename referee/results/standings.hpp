// What each bot has scored and used.
#pragma once

#include <map>

#include "log/case_record.hpp"
#include "stats/score.hpp"

namespace beamref {

// One case, as the score of `side`.
inline Score score_of(const CaseRecord& record, int side) {
  return {record.winner == 1 - side ? 1 : 0, record.winner ? 0 : 1, record.winner == side ? 1 : 0};
}

struct TierScores {
  std::array<Score, 3> by_tier;

  const Score& operator[](Tier tier) const { return by_tier[static_cast<int>(tier)]; }
  Score total() const;
  std::int64_t points(Tier tier) const { return (*this)[tier].wins * rules_of(tier).points; }
  std::int64_t points() const;
  TierScores mirrored() const;
};

struct Standing {
  TierScores scores;
  std::int64_t faults = 0;
  std::int64_t games = 0;
  std::int64_t valid_moves = 0;
  Duration think{};
  Duration waited{};
  Duration slowest{};
  std::int64_t slowest_case = 0;
  int slowest_turn = 0;
  std::uint64_t peak_memory = 0;
  std::optional<Fault> first_fault;
  std::int64_t first_fault_case = 0;

  bool never_moved() const { return games > 0 && valid_moves == 0; }
};

class Standings {
 public:
  explicit Standings(std::size_t bots) : standings_(bots) {}

  // Time, memory and faults, which count also in a case that does not score.
  void add_effort(const CaseRecord& record);
  void add_score(const CaseRecord& record);

  int size() const { return static_cast<int>(standings_.size()); }
  const Standing& operator[](int bot) const { return standings_[bot]; }
  auto begin() const { return standings_.begin(); }
  auto end() const { return standings_.end(); }

  // Of those that scored.
  std::int64_t cases() const { return cases_; }
  std::int64_t turns() const { return turns_; }

  // As the score of each pair's first bot.
  const std::map<BySide<int>, TierScores>& meetings() const { return meetings_; }
  // Of `bot`. Nothing if the two have not met.
  std::optional<TierScores> between(int bot, int opponent) const;

 private:
  std::vector<Standing> standings_;
  std::map<BySide<int>, TierScores> meetings_;
  std::int64_t cases_ = 0;
  std::int64_t turns_ = 0;
};

}  // namespace beamref
