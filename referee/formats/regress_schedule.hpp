// Which boards a regression test plays, in what order, and what each counts for. It depends on no result, so
// any shard can play any case.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/tier.hpp"

namespace beamref {

// One program cannot be better than itself. This many samples of identical play show that it works, and
// that nothing outside its files sets the two apart.
inline constexpr int samples_for_one_program = 9;

class RegressSchedule {
 public:
  // Of each tier, the first board and then one in so many is played to the end.
  static constexpr int played_out_period = 6;

  struct Entry {
    std::int64_t slot = 0;  // for the Dealer
    Tier tier = Tier::small;
    std::int64_t earlier_of_tier = 0;
    bool is_played_out = true;
  };

  // New maps of every tier, with more of those that tell most for their cost.
  static RegressSchedule by_cost();
  // New maps in the ratio of the tiers' points, all played out. They count alike.
  static RegressSchedule by_points();
  static RegressSchedule of_tier(Tier tier);
  // Maps of these tiers, over and over, shuffled so that the first few stand for all.
  static RegressSchedule of_maps(std::span<const Tier> tiers, std::uint64_t seed);

  // From 0.
  Entry at(std::int64_t index) const;

  // The strata of the test, and their shares of the points.
  int stratum_of(Tier tier) const;
  std::vector<double> weights() const;
  // What a tier is worth in a set, or in all the given maps.
  double points_of(Tier tier) const { return points_[static_cast<int>(tier)]; }

 private:
  RegressSchedule() = default;

  std::vector<Tier> opening_;
  std::vector<Tier> cycle_;  // follows the opening, for ever
  std::vector<int> map_order_;
  std::array<double, all_tiers.size()> points_{};
  bool counts_alike_ = false;
};

}  // namespace beamref
