// What a parameter's curve comes to.
#pragma once

#include <cstdint>
#include <string_view>

#include "stats/tuning_model.hpp"

namespace beamref {

enum class Importance : std::uint8_t { matters, unclear, hardly_matters };

constexpr std::string_view name_of(Importance importance) {
  return std::array{"yes", "unclear", "no"}[static_cast<int>(importance)];
}

// A parameter matters if a value drawn from its range would cost this much Elo, on average.
inline constexpr double least_effect = 10;

struct CurveSummary {
  Stretch plausible;  // holds the peak with a chance of 90%, and always `best`
  Importance importance;
  double chance_to_matter;
  double elo_at_stake;  // the median guess at what a value drawn from the range costs
};

CurveSummary summarise(const Curve& curve, double best);

}  // namespace beamref
