// One side of a job's games: a keeper, and the bot that is playing through it, with its time for the game.
#pragma once

#include <map>

#include "game/game_state.hpp"
#include "game/state_writer.hpp"
#include "log/run.hpp"
#include "process/machine.hpp"
#include "process/process.hpp"

namespace beamref {

// What came of asking a bot.
struct Reply {
  std::string_view line;  // valid until the seat's next call; empty once the bot is gone
  Duration time{};
  std::optional<Fault> fault;  // its side is the caller's to fill in
  Duration waited{};           // for a core

  // These are set by ask_for_move alone.
  Move move;  // unless it is valid, the one that --lenient plays instead
  bool is_valid = false;
  bool has_remark = false;
};

// What all the seats of a run have in common.
struct SeatRules {
  const Settings& settings;
  Machine machine;
  std::vector<std::string> names;  // by bot
};

class Seat {
 public:
  Seat(const KeeperOrders& orders, const SeatRules& rules, TurnTakers& job, const StopFlag& stop)
      : rules_(rules), job_(job), stop_(stop), keeper_(orders) {}

  const Placement& placement() const { return keeper_.placement(); }

  // The bot is launched when it is first asked, so that its start-up runs on its own clock.
  void begin_game(int bot, std::uint32_t seed, const Values& values = {});

  // Sends the state and validates the move. These three throw CannotLaunch, and an Error if the bot fails
  // where the machine may be why.
  Reply ask_for_move(const GameState& state);
  // Any input, for any line.
  Reply ask(std::string_view input);
  // Instead of turns: all its input at once, and all its output as the reply's line. It must exit with 0.
  Reply run_through(std::string_view input, std::size_t most_output);

  const Limits& limits() const { return limits_; }
  Role last_role() const { return last_role_; }

  // Null before the bot's first turn.
  Process* process() { return process_ ? &*process_ : nullptr; }

  // Closes the bot's input, unless it `may_stay` for --reuse. Apart from end_game so that two can leave at
  // once.
  void dismiss(bool may_stay);

  struct Parting {
    std::uint64_t peak_memory = 0;
    std::string errors;          // written since its last turn
    std::optional<Fault> fault;  // if it turns out to have passed the memory limit during the game
  };
  Parting end_game();

  // Both, for a bot that is not to stay.
  Parting send_away();

 private:
  //   vacant ──ask──► playing ──dismiss──► leaving ──begin_game──► vacant
  //                    │  ▲        ├─────► gone    ──begin_game──► vacant
  //                    │  └──ask── kept ◄──┘
  //                    └──fault──► stopped ──begin_game──► vacant
  enum class Stage : std::uint8_t {
    vacant,
    playing,
    stopped,  // by a fault, or at the end of run_through
    leaving,  // its input is closed
    gone,     // it had ended by the time it was dismissed
    kept,     // for another game
  };

  void launch();
  void look_at_memory();
  Fault stop_bot(const Exchange& exchange, bool game_time_ran_out);
  void rule_out_machine(const Exchange& exchange, const Fault& fault, const Ending& ending) const;

  const SeatRules& rules_;
  const Settings& settings_ = rules_.settings;
  TurnTakers& job_;
  const StopFlag& stop_;
  Keeper keeper_;
  StateWriter writer_;
  Stage stage_ = Stage::vacant;
  std::optional<Process> process_;
  int bot_ = -1;
  Limits limits_;
  std::uint32_t seed_ = 0;
  Values values_;
  Role last_role_ = Role::defender;
  int answers_ = 0;  // by this process
  Duration used_in_game_{};
  std::uint64_t peak_seen_ = 0;              // in this game
  std::map<int, Instant> next_memory_look_;  // by bot
};

}  // namespace beamref
