// One game of a case between two seats, a turn at a time, and its record.
#pragma once

#include "formats/case_plan.hpp"
#include "runner/bot_host.hpp"

namespace beamref {

class Game {
 public:
  // `index` is also the side that attacks.
  Game(BotHost& host, BySide<Seat*> seats, const CasePlan& plan, int index, int max_turns);

  bool is_over() const { return was_forfeited_ || state_.is_over(); }
  bool has_fault() const { return !record_.faults.empty(); }
  // The game must not be over.
  void play_turn();
  void play_out();

  // Lets the bots go. A game that is not over is recorded as decided by the other.
  GameRecord finish();

 private:
  void add_time(Duration time, int side, int turn);
  void add_note(std::string_view reply, std::string_view errors, int side, int turn);
  void add_fault(Fault fault, int side, int turn);

  BotHost& host_;
  BySide<Seat*> seats_;
  BySide<int> bots_;
  int index_;
  GameState state_;
  bool was_forfeited_ = false;
  std::vector<Move> moves_;
  GameRecord record_;
  BySide<int> last_turn_{1, 1};
  BySide<std::size_t> reply_bytes_{};
  BySide<std::size_t> error_bytes_{};
};

}  // namespace beamref
