// A case that is yet to be played, and where its board and seeds come from.
#pragma once

#include "log/run.hpp"

namespace beamref {

struct CasePlan {
  std::int64_t number = 0;
  BySide<int> bots{};
  Board board;
  std::array<std::uint32_t, 2> seeds{};  // by Role, so that both bots have the same luck
  // Play the two games in step, and end them once the winner is known.
  bool ends_when_decided = false;
  BySide<Values> values;  // for the ranges of a bot that is tuned
};

// With no games yet.
CaseRecord record_for(const CasePlan& plan);

// Deals from a run's seed or its given maps. Cases of one `slot` have the same board and luck.
class Dealer {
 public:
  explicit Dealer(const Run& run);

  // `tier` matters only if no maps were given.
  CasePlan deal(std::int64_t number, BySide<int> bots, std::int64_t slot, Tier tier) const;
  // Slots make up one set after another: of the given maps, or of 14 new ones.
  CasePlan deal_from_set(std::int64_t number, BySide<int> bots, std::int64_t slot) const;
  std::int64_t set_size() const { return given_maps_.empty() ? cases_in_set : std::ssize(given_maps_); }

 private:
  std::uint64_t seed_;
  bool reuse_;
  std::vector<Board> given_maps_;
};

}  // namespace beamref
