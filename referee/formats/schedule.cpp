#include "formats/schedule.hpp"

#include <cmath>

#include "game/generator.hpp"
#include "game/random.hpp"
#include "game/state_reader.hpp"
#include "support/error.hpp"

namespace beamref {
namespace {

enum SeedUse : std::uint8_t { for_maps, for_bots };

// Each block of N cases gives one to each shard. Turning the blocks at random keeps the large boards, which
// come at a fixed period, from all falling to one shard.
int turn_of_block(std::int64_t block, int shards) { return Random(block).below(shards); }

// Fits a signed 32-bit integer, so that every language can read it.
std::uint32_t bot_seed(std::uint64_t run_seed, std::uint64_t label) {
  return derive_seed(derive_seed(run_seed, for_bots), label) >> 33;
}

}  // namespace

Schedule::Schedule(const Run& run)
    : run_(run), set_size_(run.maps.empty() ? beamref::cases_in_set : std::ssize(run.maps)) {
  for (const std::string& map : run.maps) given_maps_.push_back(parse_map(map));
  const bool plays_sets = run.kind == RunKind::suite || run.kind == RunKind::tournament;
  cases_for_pairing_ = plays_sets ? set_size_ * run.rounds : run.cases;
  const std::int64_t bots = std::ssize(run.entrants);
  pairings_ = run.gauntlet ? bots - 1 : bots * (bots - 1) / 2;
  if (bots > max_entrants) fail("a run takes at most {} bots", max_entrants);
  if (last_number() > max_cases)
    fail("this run would have {} cases; the limit is {}", last_number(), max_cases);
}

int Schedule::shard_of(std::int64_t number, int shards) {
  return static_cast<int>((number - 1 + turn_of_block((number - 1) / shards, shards)) % shards) + 1;
}

std::int64_t Schedule::next_after(std::int64_t number) const {
  const auto [index, count] = run_.shard;
  if (count == 1) return number + 1;
  for (std::int64_t block = number / count;; ++block) {
    const std::int64_t own = block * count + (index - 1 + count - turn_of_block(block, count)) % count + 1;
    if (own > number) return own;
  }
}

std::int64_t Schedule::cases_in_shard() const {
  const std::int64_t whole_blocks = last_number() / run_.shard.count;
  return whole_blocks + (next_after(whole_blocks * run_.shard.count) <= last_number() ? 1 : 0);
}

// In the order 0-1, 0-2, 1-2, 0-3, ..., so that a bot added later leaves every earlier case its number.
BySide<int> Schedule::pairing(std::int64_t index) const {
  if (run_.gauntlet) return {0, static_cast<int>(index) + 1};
  const int second = static_cast<int>((1 + std::sqrt(1 + 8 * static_cast<double>(index))) / 2);
  return {static_cast<int>(index) - second * (second - 1) / 2, second};
}

Tier Schedule::tier_at(std::int64_t slot) const {
  using enum Tier;
  // 4:3:2, the tiers' shares of a set's points.
  constexpr std::array by_share{small, medium, large, small, medium, small, large, medium, small};
  if (run_.kind == RunKind::regress) return by_share[slot % by_share.size()];
  return run_.kind == RunKind::match ? run_.tier : tier_in_set(static_cast<int>(slot % set_size_));
}

CasePlan Schedule::plan(std::int64_t number) const {
  const std::int64_t slot = (number - 1) % cases_for_pairing_;
  const std::uint64_t seed = run_.settings.seed;
  // A reused process outlives its case and its role, so all have one seed.
  const bool reuse = run_.settings.reuse;
  return {number,
          pairing((number - 1) / cases_for_pairing_),
          given_maps_.empty() ? generate_map(tier_at(slot), derive_seed(derive_seed(seed, for_maps), slot))
                              : given_maps_[slot % set_size_],
          {bot_seed(seed, reuse ? 0 : 2 * slot), bot_seed(seed, reuse ? 0 : 2 * slot + 1)}};
}

}  // namespace beamref
