// What a parameter's curve is believed to look like before any game: one peak, anywhere, of many widths and
// skews. Knowing that there is a peak is what lets a few noisy games say where it is.
//
// The constants here and in the other files of the tuner were chosen on problems like those of
// scripts/tuning.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "stats/strength_surface.hpp"

namespace beamref {

// How far a curve lies below its peak, on average over the range, in Elo.
inline constexpr std::array<double, 8> effect_sizes{0.5, 5, 12, 28, 60, 130, 300, 700};
using SizeChances = std::array<double, effect_sizes.size()>;
inline constexpr SizeChances usual_size_chances{0.24, 0.16, 0.17, 0.16, 0.13, 0.08, 0.04, 0.02};

struct PeakShapes {
  std::vector<double> heights;  // at each level, shape after shape; a shape's peak is 0 and its mean -1
  std::vector<double> chances;  // in proportion, of each shape, size after size
};

// For one of a bot's `parameters`.
PeakShapes peak_shapes(const Dimension& dimension, std::span<const double> levels, int parameters);

// The share of the range that each level stands for.
std::vector<double> level_shares(std::span<const double> levels);

}  // namespace beamref
