#include "stats/sequential_test.hpp"

#include <algorithm>
#include <cmath>

#include "stats/stopped_walk.hpp"

namespace beamref {
namespace {

constexpr double wald_bound = 2.9444389791664403;  // ln 19
constexpr int looks_in_e_fold = 50;

// The log-likelihood by which the samples must contradict an Elo bound. The first number makes the error
// rates 5%, as `scripts/benchmark verdict` shows. The second trades time on clear pairs for time on close
// ones. The last term keeps narrow bounds, which give the test many more chances to stop, from adding errors.
double evidence_needed(double information) {
  return 4.07 - 0.2 * std::log(information) + std::log1p(0.02 / information);
}

}  // namespace

double Look::growth_needed() const {
  if (information == 0) return HUGE_VAL;
  // The standard errors to the farther Elo bound grow with the root of the samples.
  return std::pow((bound + information / 2) / (std::abs(llr) + information / 2), 2);
}

SequentialTest::SequentialTest(TestDesign design) : design_(std::move(design)) {
  for (const double weight : design_.weights) strata_.push_back({.weight = weight});
}

void SequentialTest::add(int stratum, int grade) {
  ++strata_[stratum].counts[grade];
  ++samples_;
  has_won_ = has_won_ || grade > even_grade;
  has_lost_ = has_lost_ || grade < even_grade;
  const bool is_due = samples_ >= next_look_;
  if (!is_due && design_.rule == StoppingRule::curved_bound) return;
  if (std::ranges::any_of(strata_, [](const Stratum& each) { return each.samples() == 0; })) return;

  last_look_ = look();
  // Only where the bound has closed can the ratio be 0, and then rounding must not decide.
  constexpr double rounding = 1e-6;
  if (std::abs(last_look_.llr) >= last_look_.bound)
    decision_ = last_look_.llr > -rounding ? Decision::pass : Decision::fail;
  if (is_due || decision_ != Decision::none) path_.push_back(last_look_);
  if (is_due) next_look_ = samples_ + 1 + samples_ / looks_in_e_fold;
}

Look SequentialTest::look() const {
  const double above_low = standard_errors_above(strata_, score_at(design_.elo_low, design_.scale));
  const double above_high = standard_errors_above(strata_, score_at(design_.elo_high, design_.scale));
  const double information = std::max((above_low - above_high) * (above_low - above_high), 1e-12);
  const double llr = (above_low * above_low - above_high * above_high) / 2;
  // A few losses among draws are too lopsided for the curve. Passing with no win at all takes Wald's bound
  // too.
  const bool is_lopsided = llr > 0 ? has_lost_ && !has_won_ : has_won_ && !has_lost_;
  return {samples_, llr, std::max(bound_at(information), is_lopsided ? wald_bound : 0), information};
}

double SequentialTest::bound_at(double information) const {
  if (design_.rule == StoppingRule::constant_bound) return wald_bound;
  // Nothing but draws is one course of events, not many chances to stop, so it needs no more than its own
  // odds.
  const double evidence = has_won_ || has_lost_ ? evidence_needed(information) : wald_bound;
  return std::max(0.0, std::sqrt(2 * evidence * information) - information / 2);
}

// The ratio is close to a random walk, with the information as its time and the Elo as its drift.
Elo SequentialTest::elo() const {
  if (path_.empty()) return elo_interval(strata_, design_.scale);
  const Look now = look();
  std::vector<Barrier> passed;
  for (const Look& earlier : path_) {
    const double time = now.information * earlier.samples / samples_;
    if (earlier.samples < samples_) passed.push_back({time, bound_at(time)});
  }
  return elo_interval(strata_, design_.scale, margins_after_stop(passed, now.information, now.llr));
}

}  // namespace beamref
