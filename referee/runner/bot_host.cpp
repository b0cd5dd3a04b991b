#include "runner/bot_host.hpp"

#include "runner/diagnosis.hpp"

namespace beamref {

BotHost::BotHost(std::span<const Entrant> entrants, const Settings& settings, const Options& options,
                 const StopFlag& stop)
    : settings_(settings), seats_for_job_(options.seats_for_job) {
  reserve_descriptors(seats_for_job_ * options.jobs);
  bots_ = prepare(entrants, {settings, workspace_.path(), options.run_folder, options.keep_unusable});
  for (Bot& prepared : bots_) {
    programs_.push_back(prepared.program);
    if (!prepared.problem.empty()) prepared.entrant.forfeit = diagnose_unusable(prepared.problem);
  }
  cores_.emplace(options.jobs);
  for (int index = 0; index < seats_for_job_ * options.jobs; ++index) {
    seats_.emplace_back(KeeperOrders{programs_, settings.memory, cores_->placement(index / seats_for_job_),
                                     workspace_.path()},
                        settings, stop);
  }
}

std::vector<Entrant> BotHost::entrants() const {
  std::vector<Entrant> entrants;
  entrants.reserve(bots_.size());
  for (const Bot& prepared : bots_) entrants.push_back(prepared.entrant);
  return entrants;
}

void BotHost::require_unchanged(int bot) {
  const std::lock_guard lock(watch_mutex_);
  if (const fs::path* file = bots_[bot].watch.find_change()) {
    fail(
        "{} has changed during the run ({} was rebuilt or edited), and two versions must not count as one. "
        "To go on, put the old version back",
        bots_[bot].entrant.name, file->string());
  }
}

}  // namespace beamref
