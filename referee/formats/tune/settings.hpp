// What a tuning run is, and which part of it each case belongs to.
#pragma once

#include "log/field_map.hpp"
#include "log/run.hpp"

namespace beamref {

// The entrants. All but a pool, which begins at `rival_bot`, are one bot with different values.
enum TuneBot : std::uint8_t { tuned_bot, start_bot, trial_bot, rival_bot };
inline constexpr std::array<std::string_view, 4> tune_bot_names{"tuned", "start", "trial", "rival"};

// Every trial is held in memory.
inline constexpr std::int64_t max_tuning_cases = 200'000;

// Cases that tune, then cases that test the result. A run that is given more cases gains a stage.
struct TuneStage {
  std::int64_t tuning = 0;
  std::int64_t confirming = 0;
};

struct TunePlace {
  bool is_confirming = false;
  // From 0, among all the run's cases that tune, or all that confirm.
  std::int64_t index = 0;
  std::int64_t index_in_stage = 0;
  std::int64_t trials_before = 0;
};

struct TuneSettings {
  static constexpr std::string_view command = "tune";
  static constexpr std::string_view kind = command;

  bool has_pool = false;
  std::optional<Tier> tier;
  std::vector<TuneStage> stages;

  void map_fields(FieldMap& fields);

  // Against a pool, a map is played once by each of the two sets of values.
  int cases_on_map() const { return has_pool ? 2 : 1; }
  std::int64_t tuning_cases() const;
  std::int64_t all_cases() const;
  TunePlace place_of(std::int64_t number) const;

  // Raises the tuning cases to `total`, in a run that has `played` cases. The result is then confirmed anew.
  void extend(std::int64_t total, std::optional<std::int64_t> confirming_maps, std::int64_t played);
};

}  // namespace beamref
