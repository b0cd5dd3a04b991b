#include "formats/regress_schedule.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>

#include "game/random.hpp"

namespace beamref {
namespace {

std::vector<Tier> tiers_from(std::string_view initials) {
  std::vector<Tier> tiers;
  for (const char initial : initials) tiers.push_back(all_tiers[std::string_view("smL").find(initial)]);
  return tiers;
}

double points_in_set_of(Tier tier) { return rules_of(tier).points * rules_of(tier).cases_in_set; }

}  // namespace

// A tier tells most for its cost in proportion to its points over the root of that cost, which for a bot that
// searches is about 1:3:9. But bots that only draw pass soonest at 4:3:2, since a loss could hide in a tier
// that is seldom played. So the opening bends to reach 22:17:11, where they pass, and then bends back.
RegressSchedule RegressSchedule::by_cost() {
  RegressSchedule schedule;
  schedule.opening_ = tiers_from(
      "smssLmsssmssmLssmssmssLmsssmssmLssms"                 // to 22:10:4
      "mLmLmLmLmLmLmL"                                       // to 22:17:11
      "ssmsssmssssmsssmssssmsssmsssmssssmsssmssssmsssmss");  // to 60:28:11
  schedule.cycle_ = tiers_from("smsLsmsmsLsms");             // 7:4:2
  std::ranges::transform(all_tiers, schedule.points_.begin(), points_in_set_of);
  return schedule;
}

RegressSchedule RegressSchedule::by_points() {
  RegressSchedule schedule;
  schedule.cycle_ = tiers_from("smLsmsLms");
  std::ranges::transform(all_tiers, schedule.points_.begin(), points_in_set_of);
  schedule.counts_alike_ = true;
  return schedule;
}

RegressSchedule RegressSchedule::of_tier(Tier tier) {
  RegressSchedule schedule;
  schedule.cycle_ = {tier};
  schedule.points_[static_cast<int>(tier)] = points_in_set_of(tier);
  return schedule;
}

RegressSchedule RegressSchedule::of_maps(std::span<const Tier> tiers, std::uint64_t seed) {
  RegressSchedule schedule;
  std::vector<int>& order = schedule.map_order_;
  Random random(seed);
  for (int map = 0; map < std::ssize(tiers); ++map) {
    order.insert(order.begin() + random.below(map + 1), map);
    schedule.points_[static_cast<int>(tiers[map])] += rules_of(tiers[map]).points;
  }
  for (const int map : order) schedule.cycle_.push_back(tiers[map]);
  return schedule;
}

RegressSchedule::Entry RegressSchedule::at(std::int64_t index) const {
  const std::int64_t in_opening = std::min(index, std::ssize(opening_));
  const std::int64_t cycles = (index - in_opening) / std::ssize(cycle_);
  const std::int64_t place = (index - in_opening) % std::ssize(cycle_);
  const Tier tier = index < std::ssize(opening_) ? opening_[index] : cycle_[place];
  const std::int64_t earlier_of_tier = std::count(opening_.begin(), opening_.begin() + in_opening, tier) +
                                       cycles * std::ranges::count(cycle_, tier) +
                                       std::count(cycle_.begin(), cycle_.begin() + place, tier);
  return {map_order_.empty() ? index : index - place + map_order_[place], tier, earlier_of_tier,
          counts_alike_ || earlier_of_tier % played_out_period == 0};
}

int RegressSchedule::stratum_of(Tier tier) const {
  if (counts_alike_) return 0;
  // A damaged log may have a tier that is never played, which must still land in some stratum.
  const auto up_to_it = std::count_if(points_.begin(), points_.begin() + static_cast<int>(tier) + 1,
                                      [](double points) { return points > 0; });
  return std::max(static_cast<int>(up_to_it) - 1, 0);
}

std::vector<double> RegressSchedule::weights() const {
  if (counts_alike_) return {1};
  const double total = std::accumulate(points_.begin(), points_.end(), 0.0);
  std::vector<double> weights;
  for (const double points : points_) {
    if (points > 0) weights.push_back(points / total);
  }
  return weights;
}

}  // namespace beamref
