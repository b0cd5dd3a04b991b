// All that games need: the bots, ready to launch, and the seats of each job.
#pragma once

#include <deque>

#include "entry/lineup.hpp"
#include "process/cores.hpp"
#include "runner/seat.hpp"

namespace beamref {

class BotHost {
 public:
  struct Options {
    int jobs = 1;
    int seats_for_job = 2;
    fs::path run_folder;         // has the frozen bots, if any are; hidden from confined bots
    bool keep_unusable = false;  // such a bot forfeits, instead of being an error
  };

  // Builds the bots and forks the keepers, so the referee must have one thread. `settings` must outlive this.
  BotHost(std::span<const Entrant> entrants, const Settings& settings, const Options& options,
          const StopFlag& stop = interrupt_flag());

  const Settings& settings() const { return settings_; }
  int jobs() const { return static_cast<int>(seats_.size()) / seats_for_job_; }
  Seat& seat(int job, int index) { return seats_[seats_for_job_ * job + index]; }

  int bots() const { return static_cast<int>(bots_.size()); }
  const Bot& bot(int index) const { return bots_[index]; }
  // With their fingerprints and forfeits.
  std::vector<Entrant> entrants() const;

  std::optional<Fault>& forfeit_of(int bot) { return bots_[bot].entrant.forfeit; }

  Lineup& lineup() { return lineup_; }

 private:
  const Settings& settings_;
  int seats_for_job_;
  TemporaryFolder workspace_;
  SeatRules rules_;
  Lineup lineup_;
  std::vector<Bot>& bots_ = lineup_.bots();
  std::vector<Program> programs_;
  std::optional<CoreClaims> cores_;
  std::vector<TurnTakers> turn_takers_;  // by job
  std::deque<Seat> seats_;
};

}  // namespace beamref
