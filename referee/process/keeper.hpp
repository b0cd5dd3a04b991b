// A keeper is a small process that launches one program at a time and answers for all its descendants.
//
//   referee ──socket── keeper ── bot ── the bot's children
//      └───────── three pipes ────┘
//
// Orphans fall to the keeper, so whatever is below it belongs to its bot. It watches their memory, and kills
// them all when the bot exits, when the referee asks, or when the socket closes because the referee has died.
// Turns go through the pipes and never involve it.
#pragma once

#include <span>

#include "process/launcher.hpp"
#include "support/ranges.hpp"

namespace beamref {

struct KeeperOrders {
  std::span<const Program> programs;  // all confined, or none
  std::uint64_t memory_limit = 0;
  Placement placement;
  std::string workspace;  // holds the scratch folders, and is removed if the referee dies
};

class Keeper {
 public:
  // Forks, so it must be made while the referee has one thread.
  explicit Keeper(const KeeperOrders& orders);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  pid_t pid() const { return pid_; }
  const Placement& placement() const { return placement_; }

  // Each launch must be followed by one await_ending. Any `values` fill the program's blanks.
  Launched launch(int program, std::uint32_t seed, const Values& values);
  void kill_program();
  void empty_scratch();
  // Turns readable when the program and its descendants have ended.
  int ending_descriptor() const { return socket_.get(); }
  Ending await_ending();

 private:
  Descriptor socket_;
  pid_t pid_ = 0;
  Placement placement_;
  std::string workspace_;
};

// Makes sure that `keepers` of them, each with a running program, fit in the limit on open files.
void reserve_descriptors(int keepers);

}  // namespace beamref
