// Which cases a run has. Each is worked out from its number, so the schedule is never held whole.
#pragma once

#include "log/case_record.hpp"
#include "log/run.hpp"

namespace beamref {

struct CasePlan {
  std::int64_t number = 0;
  BySide<int> bots{};
  Board board;
  std::array<std::uint32_t, 2> seeds{};  // by Role, so that both bots have the same luck
};

class Schedule {
 public:
  // Fails if the run has too many cases.
  explicit Schedule(const Run& run);

  // Of the whole run, whatever its shard.
  std::int64_t last_number() const { return pairings_ * cases_for_pairing_; }
  std::int64_t cases_in_shard() const;
  std::int64_t cases_in_set() const { return set_size_; }

  // From 1, in a run of `shards`.
  static int shard_of(std::int64_t number, int shards);
  // The shard's next case after `number`, which is past last_number() if there is none.
  std::int64_t next_after(std::int64_t number) const;

  CasePlan plan(std::int64_t number) const;

 private:
  BySide<int> pairing(std::int64_t index) const;
  Tier tier_at(std::int64_t slot) const;

  const Run& run_;
  std::vector<Board> given_maps_;
  std::int64_t set_size_;
  std::int64_t cases_for_pairing_;
  std::int64_t pairings_;
};

}  // namespace beamref
