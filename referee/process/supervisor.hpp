// A program in its keeper's care: every descendant of the keeper, and the scratch folder.
#pragma once

#include "process/keeper.hpp"
#include "process/kept_views.hpp"
#include "process/scratch_meter.hpp"

namespace beamref {

class Supervisor {
 public:
  // Makes `scratch`, unless that is empty. What a confined program adds to its view counts as scratch files
  // do.
  Supervisor(const KeeperOrders& orders, const Program& program, std::string scratch, const KeptView* view);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  void adopt(pid_t root) { root_ = root; }

  int milliseconds_to_next_check() const;
  // Reaps and, when it is time, checks the limits.
  bool is_over();
  // Kills whatever is left.
  Ending end();

 private:
  // Returns whether any descendant is left.
  bool reap();
  void check_limits();
  void note_memory(std::uint64_t bytes);
  void note_full_scratch();

  const KeeperOrders& orders_;
  std::uint64_t memory_limit_;
  std::string scratch_;
  const KeptView* view_;
  pid_t root_ = 0;
  bool root_exited_ = false;
  bool all_gone_ = false;
  Instant next_check_;
  std::uint64_t checks_ = 0;
  ScratchMeter scratch_meter_;
  std::uint64_t scratch_bytes_ = 0;
  Ending ending_;
};

}  // namespace beamref
