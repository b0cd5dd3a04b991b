// A tournament that is played in stages, each paired from the results of those before it.
#pragma once

#include "formats/tournament/tournament.hpp"

namespace beamref {

class StagedTournament : public Tournament {
 public:
  NextCase plan(std::int64_t number) const final;
  bool add(const CaseRecord& record) final;
  bool has_stopped() const final { return cases_added_ == cases_paired_; }

 protected:
  explicit StagedTournament(const Results& results)
      : Tournament(results, {.is_sequential = true, .can_be_sharded = false}) {}

  // Every pair plays the same `sets`, on new maps.
  void begin_stage(std::vector<BySide<int>> pairs, int sets);
  // Called when a stage's last case is in the tally. The tournament is over unless this begins another.
  virtual void end_stage() = 0;

  std::int64_t cases_paired() const { return cases_paired_; }

 private:
  struct Stage {
    std::int64_t first_number = 0;
    std::int64_t first_slot = 0;
    std::int64_t slots = 0;
    std::vector<BySide<int>> pairs;
  };

  // Of the present stage.
  std::int64_t slot_of(std::int64_t number) const final;
  BySide<int> bots_in(std::int64_t number) const;

  Stage stage_;
  std::int64_t cases_paired_ = 0;
  std::int64_t cases_added_ = 0;
};

}  // namespace beamref
