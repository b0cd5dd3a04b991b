#include "entry/trial.hpp"

#include "game/generator.hpp"
#include "game/state_writer.hpp"
#include "process/process.hpp"

namespace beamref {

std::set<std::size_t> try_bot(Program program, Tripwires& tripwires, const Limits& limits,
                              const fs::path& workspace, bool thorough) {
  if (program.confinement) program.confinement->writable.push_back(tripwires.written_folder());
  Keeper keeper({{&program, 1}, limits.memory, {}, workspace});
  std::set<std::size_t> missed;
  const auto note_missed = [&] {
    std::ranges::copy(tripwires.missed(), std::inserter(missed, missed.end()));
  };
  for (const Tier tier : all_tiers) {
    for (const Role role : {Role::defender, Role::attacker}) {
      try {
        Process process(keeper, 0, 0);
        const Duration limit =
            limits.startup_time + std::min<Duration>(limits.move_time, std::chrono::seconds(1));
        const bool has_answered =
            process.ask(state_text(generate_map(tier, 1), role), limit).status == Exchange::Status::given;
        // Before it leaves as well, since it may then write a file that it has looked for.
        note_missed();
        process.close_input();
        has_answered ? process.finish() : process.kill();
      } catch (const CannotLaunch&) {
        return missed;  // the first game will say so
      }
      note_missed();
      if (!thorough) return missed;
    }
  }
  return missed;
}

}  // namespace beamref
