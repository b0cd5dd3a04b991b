// Which cases fall to which shard.
#pragma once

#include "log/run.hpp"

namespace beamref {

// From 1, in a run of `shards`.
int shard_of(std::int64_t number, int shards);
// The shard's first case after `number`.
std::int64_t next_in_shard(Shard shard, std::int64_t number);
// Of a run's first `cases`.
std::int64_t cases_in_shard(Shard shard, std::int64_t cases);

}  // namespace beamref
