// The course of a tuning run: the plan of each case, and what the cases so far have shown.
#pragma once

#include "formats/format.hpp"
#include "formats/tune/confirmation.hpp"
#include "formats/tune/parameters.hpp"
#include "formats/tune/settings.hpp"
#include "stats/tuner.hpp"

namespace beamref {

class Tuning : public Format {
 public:
  std::int64_t most_cases() const override { return settings_.all_cases(); }
  NextCase plan(std::int64_t number) const override;
  bool add(const CaseRecord& record) override;
  bool has_stopped() const override;

 protected:
  explicit Tuning(const Results& results);

  struct FaultyValues {
    std::int64_t case_number;
    FaultKind kind;
    Values values;
  };

  const TuneSettings& settings() const { return settings_; }
  const Entrant& bot() const { return run().entrants[tuned_bot]; }
  const Parameters& parameters() const { return parameters_; }
  Tuner& tuner() const { return tuner_; }
  // Of all the trials once a stage's tuning is over, and until then the one that proposals come from.
  const TuningModel& model() const;
  // Of the latest stage, once it has a case.
  const std::optional<Confirmation>& confirmation() const { return confirmation_; }
  Values best_values() const;
  // The first few.
  const std::vector<FaultyValues>& faulty_values() const { return faulty_values_; }

 private:
  CasePlan deal(std::int64_t number, const TunePlace& place, BySide<int> bots, BySide<Values> values) const;
  void add_trial(const CaseRecord& record);
  void compare_play(const CaseRecord& record, const TunePlace& place);
  Point point_in(const CaseRecord& record, int side) const;

  TuneSettings settings_ = format_settings<TuneSettings>(run());
  Parameters parameters_{bot().spec, bot().ranged.value_or(Ranged())};
  Dealer dealer_{run()};
  int pool_size_ = settings_.has_pool ? standings().size() - rival_bot : 0;
  // Models are fitted when they are first asked for.
  mutable Tuner tuner_{parameters_.dimensions(), pool_size_};
  mutable std::optional<TuningModel> concluded_;
  std::optional<Confirmation> confirmation_;
  std::vector<FaultyValues> faulty_values_;

  bool has_play_differed_ = false;
  std::int64_t alike_comparisons_ = 0;  // of different values
  CaseRecord last_trial_;
};

}  // namespace beamref
