#include "formats/shards.hpp"

#include "game/random.hpp"

namespace beamref {
namespace {

// Each block of N cases gives one to each shard. Turning the blocks at random keeps the large boards, which
// come at a fixed period, from all falling to one shard.
int turn_of_block(std::int64_t block, int shards) { return Random(block).below(shards); }

}  // namespace

int shard_of(std::int64_t number, int shards) {
  return static_cast<int>((number - 1 + turn_of_block((number - 1) / shards, shards)) % shards) + 1;
}

std::int64_t next_in_shard(Shard shard, std::int64_t number) {
  const auto [index, count] = shard;
  if (count == 1) return number + 1;
  for (std::int64_t block = number / count;; ++block) {
    const std::int64_t own = block * count + (index - 1 + count - turn_of_block(block, count)) % count + 1;
    if (own > number) return own;
  }
}

std::int64_t cases_in_shard(Shard shard, std::int64_t cases) {
  const std::int64_t whole_blocks = cases / shard.count;
  return whole_blocks + (next_in_shard(shard, whole_blocks * shard.count) <= cases ? 1 : 0);
}

}  // namespace beamref
