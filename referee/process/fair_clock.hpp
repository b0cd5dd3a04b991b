// Times a bot's moves. A quick move is charged its wall time, which costs nothing to know. For a longer one
// this takes the samples that a MoveAccount divides.
#pragma once

#include "process/move_account.hpp"
#include "process/program.hpp"

namespace beamref {

class FairClock {
 public:
  // For `bot`, which `keeper` has just launched.
  FairClock(pid_t keeper, pid_t bot, const Placement& placement);

  // Returns the time.
  Instant start_move(Duration limit);
  Instant next_check() const { return next_check_; }
  // While the reply is still missing. Returns the move's charge so far.
  Duration check();
  // Returns the move's charge.
  Duration end_move(Instant now);

  const MoveAccount& move() const { return move_; }
  // Its last move was quick, and it has not lately been seen to compute between moves.
  bool is_quick() const { return moves_until_quick_ == 0; }

 private:
  void renew_baseline(Instant now);
  void add_sample(bool replied);

  pid_t keeper_;
  Duration check_interval_;
  TreeSample last_;
  Duration quick_moves_{};  // since last_
  int moves_until_quick_ = 1;
  Duration limit_{};
  Instant move_start_;
  Instant next_check_;
  MoveAccount move_{{}, {}};
};

}  // namespace beamref
