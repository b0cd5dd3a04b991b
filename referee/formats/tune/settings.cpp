#include "formats/tune/settings.hpp"

#include "support/error.hpp"

namespace beamref {

void TuneSettings::map_fields(FieldMap& fields) {
  fields.flag("pool", has_pool);
  if (fields.has("tier", tier.has_value()))
    fields.choice("tier", tier.emplace(tier.value_or(Tier::small)), tier_names);
  fields.objects("stages", stages, [](TuneStage& stage, FieldMap& stage_fields) {
    stage_fields.whole("tuning", stage.tuning, 1, max_tuning_cases);
    stage_fields.whole("confirming", stage.confirming, 1, max_cases);
  });
  if (stages.empty()) fail("a tuning run needs \"stages\"");
}

std::int64_t TuneSettings::tuning_cases() const {
  std::int64_t cases = 0;
  for (const TuneStage& stage : stages) cases += stage.tuning;
  return cases;
}

std::int64_t TuneSettings::all_cases() const {
  std::int64_t cases = tuning_cases();
  for (const TuneStage& stage : stages) cases += stage.confirming;
  return cases;
}

TunePlace TuneSettings::place_of(std::int64_t number) const {
  std::int64_t left = number - 1;
  TuneStage before;
  for (const TuneStage& stage : stages) {
    if (left < stage.tuning) return {false, before.tuning + left, left, before.tuning + left};
    left -= stage.tuning;
    before.tuning += stage.tuning;
    if (left < stage.confirming) return {true, before.confirming + left, left, before.tuning};
    left -= stage.confirming;
    // A confirmation that was cut short may have ended between the two cases of a map.
    before.confirming += stage.confirming + stage.confirming % cases_on_map();
  }
  fail("this run has no case {}", number);
}

void TuneSettings::extend(std::int64_t total, std::optional<std::int64_t> confirming_maps,
                          std::int64_t played) {
  constexpr std::int64_t least_usual_maps = 200;
  const std::int64_t more = total - tuning_cases();
  if (more < 0) fail("this run already has {} tuning cases, and --cases is the new total", tuning_cases());
  if (more == 0) return;
  const std::int64_t confirmed = stages.empty() ? 0 : played - (all_cases() - stages.back().confirming);
  if (confirmed > 0) stages.back().confirming = confirmed;
  if (confirmed > 0 || stages.empty()) stages.emplace_back();
  stages.back().tuning += more;
  stages.back().confirming =
      cases_on_map() * confirming_maps.value_or(std::max(least_usual_maps, total / 2 / cases_on_map()));
}

}  // namespace beamref
