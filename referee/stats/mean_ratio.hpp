// The geometric mean of paired ratios, such as two bots' times for the same work.
#pragma once

#include <cstdint>
#include <optional>

namespace beamref {

// With its 95% interval.
struct Ratio {
  double value = 1;
  double low = 1;
  double high = 1;
};

class MeanRatio {
 public:
  // A pair with a zero has no ratio, and is ignored.
  void add(double numerator, double denominator);
  // It needs two pairs.
  std::optional<Ratio> ratio() const;

 private:
  std::int64_t pairs_ = 0;
  double mean_log_ = 0;
  double squares_ = 0;  // of the logs' distances from their mean
};

}  // namespace beamref
