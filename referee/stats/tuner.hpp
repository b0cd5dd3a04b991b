// Tuning as a sequence. A trial's values depend on its seed and on a set number of the first trials, which
// ends far enough back for those in between to be played at the same time.
#pragma once

#include <array>
#include <deque>

#include "stats/fault_zones.hpp"
#include "stats/tuning_model.hpp"

namespace beamref {

class Tuner {
 public:
  // With no fixed `opponents`, the two points of a proposal play each other.
  Tuner(std::vector<Dimension> dimensions, int opponents);

  // How many trials must have been added before trial `index`, counted from 0, can be proposed.
  static std::size_t needed_for(std::size_t index);
  std::array<Point, 2> propose(std::size_t index, std::uint64_t seed);

  // A side that faults has lost, whatever the trial's score.
  void add(Trial trial, std::array<bool, 2> faulted = {});
  std::size_t trials() const { return trials_.size(); }

  // The models that proposals come from, as far as the trials go. They are fitted ever more seldom.
  const std::deque<TuningModel>& history();
  // From every trial, and clear of faults. It changes no later proposal.
  TuningModel conclude();
  std::vector<FaultZone> fault_zones() const { return zones_in_first(trials_.size()); }

 private:
  std::vector<FaultZone> zones_in_first(std::size_t count) const;
  TuningModel fit_first(std::size_t count, const TuningModel& previous, double fault_margin) const;
  void fit_up_to(std::size_t count);

  std::vector<Dimension> dimensions_;
  int opponents_;
  std::vector<Trial> trials_;
  std::vector<std::array<bool, 2>> faulted_;
  std::deque<TuningModel> models_;
};

}  // namespace beamref
