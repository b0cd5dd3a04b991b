// A sequential test of a weighted mean score between two Elo bounds, with both error rates at 5%.
#pragma once

#include <vector>

#include "stats/elo_interval.hpp"

namespace beamref {

enum class StoppingRule : std::uint8_t {
  // Wald's test: the log-likelihood ratio must reach ln 19. It is quickest for a bot that is at one of the
  // bounds,
  // but gives a great lead no more credit than a small one.
  constant_bound,
  // Stops once either bound is about 2.8 standard errors away. For the ratio, that is a bound that starts
  // near 0,
  // swells, and closes again.
  curved_bound,
};

enum class Decision : std::uint8_t { none, pass, fail };

struct TestDesign {
  double elo_low = 0;
  double elo_high = 0;
  std::vector<double> weights{1};  // of the strata
  StoppingRule rule = StoppingRule::curved_bound;
  EloScale scale = EloScale::head_to_head;
};

// How the test stood after some samples.
struct Look {
  std::int64_t samples = 0;
  double llr = 0;    // the log of how much likelier they are at the high bound than at the low one
  double bound = 0;  // the test passes at this, and fails at its negative
  // The squared distance between the Elo bounds, in standard errors. It grows with the samples.
  double information = 0;

  // By about what factor the samples must grow to reach the bound, if they go on alike.
  double growth_needed() const;
};

class SequentialTest {
 public:
  explicit SequentialTest(TestDesign design);

  // Nothing is decided until every stratum has a sample.
  void add(int stratum, int grade);

  Decision decision() const { return decision_; }
  std::int64_t samples() const { return samples_; }
  std::span<const Stratum> strata() const { return strata_; }
  const Look& last_look() const { return last_look_; }
  // At every sample up to 50, then at steps of 2%, and at the decision.
  std::span<const Look> path() const { return path_; }

  double elo_so_far() const { return elo_estimate(strata_, design_.scale); }
  // Its interval allows for the chances that the test had to stop. It takes a few milliseconds.
  Elo elo() const;

 private:
  Look look() const;
  double bound_at(double information) const;

  TestDesign design_;
  std::vector<Stratum> strata_;
  std::int64_t samples_ = 0;
  bool has_won_ = false;
  bool has_lost_ = false;
  std::int64_t next_look_ = 1;
  Look last_look_;
  std::vector<Look> path_;
  Decision decision_ = Decision::none;
};

}  // namespace beamref
