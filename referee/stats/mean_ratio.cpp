#include "stats/mean_ratio.hpp"

#include <cmath>

#include <boost/math/distributions/students_t.hpp>

namespace beamref {

void MeanRatio::add(double numerator, double denominator) {
  if (numerator <= 0 || denominator <= 0) return;
  const double log = std::log(numerator / denominator);
  const double surprise = log - mean_log_;
  mean_log_ += surprise / ++pairs_;
  squares_ += surprise * (log - mean_log_);
}

std::optional<Ratio> MeanRatio::ratio() const {
  if (pairs_ < 2) return std::nullopt;
  const auto freedom = static_cast<double>(pairs_ - 1);
  const double margin =
      quantile(boost::math::students_t(freedom), 0.975) * std::sqrt(squares_ / freedom / pairs_);
  return Ratio{std::exp(mean_log_), std::exp(mean_log_ - margin), std::exp(mean_log_ + margin)};
}

}  // namespace beamref
