#include "runner/bot_host.hpp"

#include "runner/diagnosis.hpp"

namespace beamref {

BotHost::BotHost(std::span<const Entrant> entrants, const Settings& settings, const Options& options,
                 const StopFlag& stop)
    : settings_(settings),
      seats_for_job_(options.seats_for_job),
      rules_{settings, Machine(workspace_.path(), seats_for_job_ * options.jobs)},
      lineup_(entrants, {settings, workspace_.path(), options.run_folder, options.keep_unusable}) {
  reserve_descriptors(seats_for_job_ * options.jobs);
  std::uint64_t most_memory = 0;
  for (Bot& prepared : bots_) {
    const std::string& name = rules_.names.emplace_back(prepared.entrant.name);
    Program& program = programs_.emplace_back(prepared.program);
    program.memory_limit = settings.enforced_limits_of(name).memory;
    most_memory = std::max(most_memory, program.memory_limit);
    if (!prepared.problem.empty()) prepared.entrant.forfeit = diagnose_unusable(prepared.problem);
  }
  cores_.emplace(options.jobs);
  turn_takers_.resize(options.jobs);
  for (int index = 0; index < seats_for_job_ * options.jobs; ++index) {
    const int job = index / seats_for_job_;
    seats_.emplace_back(KeeperOrders{programs_, most_memory, cores_->placement(job), workspace_.path()},
                        rules_, turn_takers_[job], stop);
  }
}

std::vector<Entrant> BotHost::entrants() const {
  std::vector<Entrant> entrants;
  entrants.reserve(bots_.size());
  for (const Bot& prepared : bots_) entrants.push_back(prepared.entrant);
  return entrants;
}

}  // namespace beamref
