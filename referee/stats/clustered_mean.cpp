#include "stats/clustered_mean.hpp"

#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace beamref {

MeanEstimate clustered_mean(std::span<const Cluster> clusters) {
  Cluster all;
  for (const auto& [sum, count] : clusters) all = {all.sum + sum, all.count + count};
  const double mean = all.sum / all.count;
  if (clusters.size() < 2) return {mean};
  double squares = 0;
  for (const auto& [sum, count] : clusters) squares += std::pow(sum - mean * count, 2);
  const double freedom = clusters.size() - 1.0;
  const double error = std::sqrt(squares * clusters.size() / freedom) / all.count;
  return {mean, error * boost::math::quantile(boost::math::students_t(freedom), 0.975)};
}

}  // namespace beamref
