#include "formats/case_plan.hpp"

#include "game/generator.hpp"
#include "game/state_reader.hpp"
#include "game/state_writer.hpp"

namespace beamref {
namespace {

enum SeedUse : std::uint8_t { for_maps, for_bots };

// Fits a signed 32-bit integer, so that every language can read it.
std::uint32_t bot_seed(std::uint64_t run_seed, std::uint64_t label) {
  return derive_seed(derive_seed(run_seed, for_bots), label) >> 33;
}

}  // namespace

CaseRecord record_for(const CasePlan& plan) {
  return {.number = plan.number,
          .tier = tier_of(plan.board),
          .map = state_text(plan.board, Role::defender),
          .bots = plan.bots,
          .seeds = plan.seeds,
          .in_step = plan.ends_when_decided,
          .values = plan.values};
}

Dealer::Dealer(const Run& run) : seed_(run.settings.seed), reuse_(run.settings.reuse) {
  for (const std::string& map : run.maps) given_maps_.push_back(parse_map(map));
}

CasePlan Dealer::deal(std::int64_t number, BySide<int> bots, std::int64_t slot, Tier tier) const {
  // A reused process outlives its case and its role, so all have one seed.
  return {number,
          bots,
          given_maps_.empty() ? generate_map(tier, derive_seed(derive_seed(seed_, for_maps), slot))
                              : given_maps_[slot % set_size()],
          {bot_seed(seed_, reuse_ ? 0 : 2 * slot), bot_seed(seed_, reuse_ ? 0 : 2 * slot + 1)}};
}

CasePlan Dealer::deal_from_set(std::int64_t number, BySide<int> bots, std::int64_t slot) const {
  return deal(number, bots, slot, tier_in_set(static_cast<int>(slot % set_size())));
}

}  // namespace beamref
