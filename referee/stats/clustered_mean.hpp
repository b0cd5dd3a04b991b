// The mean of values that come in clusters, such as the positions of one game, within which they are alike.
#pragma once

#include <optional>
#include <span>

namespace beamref {

struct Cluster {
  double sum = 0;
  int count = 0;
};

struct MeanEstimate {
  double mean = 0;
  std::optional<double> margin;  // either way, for a 95% interval; one cluster gives none
};

// There must be a value.
MeanEstimate clustered_mean(std::span<const Cluster> clusters);

}  // namespace beamref
