#include "stats/fault_zones.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

namespace beamref {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

// An edge that is known this closely is not worth more faults.
constexpr double narrowest_gap = 0.02;

struct Tally {
  std::int64_t faults = 0;
  std::int64_t outings = 0;

  // At its own rate of faults.
  double log_likelihood() const {
    const auto part = [&](double count) { return count > 0 ? count * std::log(count / outings) : 0; };
    return part(faults) + part(outings - faults);
  }
};

// The stretch whose faults most outnumber its clean outings, by Kadane's scan.
FaultZone worst_zone(std::span<const Outing> outings, int parameter) {
  std::map<double, Tally> by_value{{infinity, {}}};
  for (const Outing& outing : outings) {
    Tally& tally = by_value[(*outing.point)[parameter]];
    tally = {tally.faults + (outing.faulted ? 1 : 0), tally.outings + 1};
  }
  const auto excess = [](const FaultZone& zone) { return 2 * zone.faults - zone.outings; };
  FaultZone worst;
  FaultZone open;
  double last = -infinity;
  for (const auto& [value, tally] : by_value) {
    open.between.high = value;
    if (excess(open) > excess(worst)) worst = open;
    if (excess(open) <= 0) open = {parameter, {value, value}, {last, value}};
    open.faulty.high = last = value;
    open.faults += tally.faults;
    open.outings += tally.outings;
  }
  return worst;
}

}  // namespace

std::vector<FaultZone> find_fault_zones(std::vector<Outing> outings) {
  std::vector<FaultZone> zones;
  for (;;) {
    const Tally all{std::ranges::count_if(outings, &Outing::faulted), std::ssize(outings)};
    if (all.faults == 0) return zones;
    const int parameters = std::ssize(*outings.front().point);
    // The more places there are to look, the more striking a zone must be.
    double strongest = 4 + std::log(parameters * all.outings);
    const std::size_t known = zones.size();
    for (int parameter = 0; parameter < parameters; ++parameter) {
      const FaultZone zone = worst_zone(outings, parameter);
      const double evidence = Tally{zone.faults, zone.outings}.log_likelihood() - all.log_likelihood() +
                              Tally{all.faults - zone.faults, all.outings - zone.outings}.log_likelihood();
      if (evidence <= strongest) continue;
      strongest = evidence;
      zones.resize(known);
      zones.push_back(zone);
    }
    if (zones.size() == known) return zones;
    std::erase_if(outings, [&](const Outing& outing) { return zones.back().holds(*outing.point); });
  }
}

void exclude(Dimension& dimension, const FaultZone& zone, double margin) {
  const double step = dimension.steps > 0 ? 1 / dimension.steps : 0;
  const auto edge = [&](double faulty, double clean) {
    const double gap = std::abs(clean - faulty);
    const double retreat = step > 0 ? step * std::max(1.0, std::round(margin * gap / step))
                                    : std::min(gap, std::max(margin * gap, narrowest_gap));
    return faulty + std::copysign(retreat, clean - faulty);
  };
  if (zone.between.low == -infinity) {
    dimension.low = std::clamp(edge(zone.faulty.high, zone.between.high), dimension.low, dimension.high);
  } else if (zone.between.high == infinity) {
    dimension.high = std::clamp(edge(zone.faulty.low, zone.between.low), dimension.low, dimension.high);
  } else {
    constexpr double rounding = 1e-9;
    dimension.holes.push_back({edge(zone.faulty.low, zone.between.low) + rounding,
                               edge(zone.faulty.high, zone.between.high) - rounding});
  }
}

}  // namespace beamref
