// A run's standings. A live run, resume, merge and report all get them by adding the same records, in order.
#pragma once

#include <map>

#include "formats/regression.hpp"
#include "formats/schedule.hpp"
#include "log/log_reader.hpp"
#include "results/case_outline.hpp"
#include "results/notable_cases.hpp"

namespace beamref {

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
  std::int64_t sets_won = 0;
  std::int64_t faults = 0;
  std::int64_t games = 0;
  std::int64_t valid_moves = 0;
  Duration think{};
  Duration slowest{};
  std::int64_t slowest_case = 0;
  int slowest_turn = 0;
  std::uint64_t peak_memory = 0;
  std::optional<Fault> first_fault;
  std::int64_t first_fault_case = 0;

  bool never_moved() const { return games > 0 && valid_moves == 0; }
};

class Results {
 public:
  // `run` must outlive this.
  explicit Results(const Run& run);

  // Cases come in rising order. Returns false, having added nothing, for one that comes after the run's end.
  bool add(const CaseRecord& record);
  // Adds all of a log, and shows `visit` each case that counted.
  void add_all(LogReader& log, const std::function<void(const CaseRecord&)>& visit = {});

  const Run& run() const { return run_; }
  const Schedule& schedule() const { return schedule_; }
  const std::string& name(int bot) const { return run_.entrants[bot].name; }

  // Every case is in, or none that is left could matter.
  bool is_finished() const { return stopped_early() || cases_seen_ == schedule_.cases_in_shard(); }
  // Why this run has no result, or empty: a bot never moved, or OLD faults in most cases.
  std::string broken_setup() const;

  std::int64_t cases_seen() const { return cases_seen_; }
  // Not counting those that a regression test left out.
  std::int64_t cases() const { return cases_seen_ - (regression_ ? regression_->left_out() : 0); }
  std::int64_t turns() const { return turns_; }

  const std::vector<Standing>& standings() const { return standings_; }
  // Most points first; in a gauntlet, most points for each opponent.
  std::vector<int> ranking() const;
  // From 1. Bots that tie share one.
  std::int64_t place_of(int bot) const;
  std::optional<int> winner() const;
  // Of `bot`. Nothing if the two have not met.
  std::optional<TierScores> between(int bot, int opponent) const;
  // With mean 0, for regress and tournament. Otherwise empty.
  std::vector<Elo> ratings() const;

  const std::optional<Regression>& regression() const { return regression_; }
  Verdict verdict() const;
  const NotableCases& notable() const { return notable_; }
  // Of the first cases.
  const std::vector<CaseOutline>& outlines() const { return outlines_; }

  // In every case, each bot played as the other did.
  bool play_was_mirrored() const { return cases_seen_ > 0 && mirrored_; }
  // Several cases, all with the same map and moves.
  bool cases_were_identical() const { return cases_seen_ > 1 && identical_; }

 private:
  bool stopped_early() const;
  std::int64_t merit(int bot) const;
  void add_effort(const CaseRecord& record);
  void add_score(const CaseRecord& record);

  const Run& run_;
  Schedule schedule_;
  std::vector<Standing> standings_;
  std::map<BySide<int>, TierScores> meetings_;
  std::optional<Regression> regression_;
  NotableCases notable_;
  std::vector<CaseOutline> outlines_;
  std::int64_t cases_seen_ = 0;
  std::int64_t last_number_ = 0;
  std::int64_t turns_ = 0;
  bool mirrored_ = true;
  bool identical_ = true;

  struct OpenSet {
    std::int64_t index = 0;
    std::int64_t cases = 0;
    std::int64_t lead = 0;  // of side 0, in points
  } set_;
};

}  // namespace beamref
