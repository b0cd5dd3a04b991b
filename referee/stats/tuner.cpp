#include "stats/tuner.hpp"

#include <algorithm>

#include "stats/curve_summary.hpp"
#include "stats/trial_design.hpp"
#include "stats/tuning_fit.hpp"

namespace beamref {
namespace {

// Growing by a share keeps the cost of all fits a fixed multiple of the last one's.
std::size_t fit_after(std::size_t trials) { return trials + std::max<std::size_t>(8, trials / 5); }

}  // namespace

Tuner::Tuner(std::vector<Dimension> dimensions, int opponents)
    : dimensions_(std::move(dimensions)), opponents_(opponents) {}

std::size_t Tuner::needed_for(std::size_t index) {
  const std::size_t lag = std::clamp<std::size_t>(index / 8, 16, 256);
  std::size_t trials = 0;
  while (fit_after(trials) + lag <= index) trials = fit_after(trials);
  return trials;
}

std::array<Point, 2> Tuner::propose(std::size_t index, std::uint64_t seed) {
  const std::size_t needed = needed_for(index);
  fit_up_to(needed);
  Random random(seed);
  return draw_trial(*std::ranges::find(models_, needed, &TuningModel::trials), random);
}

void Tuner::add(Trial trial, std::array<bool, 2> faulted) {
  trials_.push_back(std::move(trial));
  faulted_.push_back(faulted);
}

const std::deque<TuningModel>& Tuner::history() {
  fit_up_to(trials_.size());
  return models_;
}

TuningModel Tuner::conclude() {
  TuningModel model = fit_first(trials_.size(), history().back(), 1);
  // A value that makes no difference is left as its author had it.
  for (std::size_t i = 0; i < dimensions_.size(); ++i) {
    Point kept = model.best;
    kept[i] = dimensions_[i].start;
    if (summarise(model.curves[i], kept[i]).importance == Importance::hardly_matters &&
        model.surface.rulers[i].dimension().allows(kept[i]) &&
        elo_per_logit * (model.surface.at(model.best) - model.surface.at(kept)) < 1) {
      model.best = kept;
    }
  }
  return model;
}

void Tuner::fit_up_to(std::size_t count) {
  if (models_.empty()) models_.push_back(fit_first(0, blank_model(dimensions_, opponents_), 0));
  // Trying the middle of the gap beside a fault zone finds its edge by bisection.
  while (fit_after(models_.back().trials) <= count)
    models_.push_back(fit_first(fit_after(models_.back().trials), models_.back(), 0.5));
}

std::vector<FaultZone> Tuner::zones_in_first(std::size_t count) const {
  std::vector<Outing> outings;
  for (std::size_t i = 0; i < count; ++i) {
    outings.push_back({&trials_[i].first, faulted_[i][0]});
    if (!trials_[i].opponent) outings.push_back({&trials_[i].second, faulted_[i][1]});
  }
  return find_fault_zones(std::move(outings));
}

// A smooth curve cannot follow a cliff, so the values of a fault zone are ruled out instead of being fitted.
TuningModel Tuner::fit_first(std::size_t count, const TuningModel& previous, double fault_margin) const {
  const std::vector<FaultZone> zones = zones_in_first(count);
  std::vector<Dimension> allowed = dimensions_;
  for (const FaultZone& zone : zones) exclude(allowed[zone.parameter], zone, fault_margin);
  const auto is_ruled_out = [&](const Point& point) {
    return std::ranges::any_of(zones, [&](const FaultZone& zone) { return zone.holds(point); });
  };
  std::vector<Trial> usable;
  usable.reserve(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Trial& trial = trials_[i];
    const auto [first_faulted, second_faulted] = faulted_[i];
    // A fixed opponent's fault says nothing of the values.
    if (is_ruled_out(trial.first) || (trial.opponent ? second_faulted : is_ruled_out(trial.second))) continue;
    if (first_faulted && second_faulted) {
      usable.push_back({trial.first, previous.best, {}, 0});
      usable.push_back({trial.second, previous.best, {}, 0});
    } else if (first_faulted || second_faulted) {
      usable.push_back({trial.first, trial.second, trial.opponent, first_faulted ? 0.0 : 1.0});
    } else {
      usable.push_back(trial);
    }
  }
  TuningModel model = refit(previous, allowed, usable);
  model.trials = count;
  return model;
}

}  // namespace beamref
