// What a tournament keeps of its cases, for tie-breaks, pairings and ratings.
#pragma once

#include <map>

#include "log/run.hpp"
#include "stats/ratings.hpp"

namespace beamref {

// One bot's results, in all or against one opponent.
struct Balance {
  std::int64_t points = 0;
  std::int64_t conceded = 0;
  std::int64_t turn_lead = 0;  // its opponents' turns as attacker, less its own
  Score sets;

  std::int64_t lead() const { return points - conceded; }
};

class Tally {
 public:
  Tally(const Run& run, std::int64_t set_size);

  // `slot` is the one that the case was dealt from.
  void add(const CaseRecord& record, std::int64_t slot);

  const Balance& of(int bot) const { return totals_[bot]; }
  Balance between(int bot, int opponent) const;
  std::span<const RatedMap> maps() const { return maps_; }

 private:
  struct OpenSet {
    BySide<int> bots{};
    std::int64_t round = 0;
    std::int64_t cases = 0;
    std::int64_t lead = 0;  // of side 0
  };

  std::int64_t set_size_;
  bool repeats_maps_;
  int max_turns_;
  std::vector<Balance> totals_;
  std::map<BySide<int>, Balance> meetings_;
  std::vector<RatedMap> maps_;
  OpenSet open_set_;  // a set's cases have consecutive numbers
};

}  // namespace beamref
