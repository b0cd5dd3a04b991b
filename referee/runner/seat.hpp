// One side of a job's games: a keeper, and the bot that is playing through it, with its time for the game.
#pragma once

#include "log/case_record.hpp"
#include "log/run.hpp"
#include "process/process.hpp"

namespace beamref {

struct Reply {
  std::string_view line;  // valid until the seat's next call; empty once the bot is gone
  Duration time{};
  std::optional<Fault> fault;  // its side and turn are the caller's to fill in
};

class Seat {
 public:
  Seat(const KeeperOrders& orders, const Settings& settings, const StopFlag& stop)
      : settings_(settings), stop_(stop), keeper_(orders) {}

  const Placement& placement() const { return keeper_.placement(); }

  // The bot is launched when it is first asked, so that its start-up runs on its own clock.
  void begin_game(int bot, std::uint32_t seed);
  // Throws CannotLaunch. A fault of the line's content is the caller's to find.
  Reply ask(std::string_view state);

  // Instead of turns: all its input at once, and all its output as the response's line. It must exit with 0.
  Reply run_through(std::string_view input, std::size_t most_output);

  // Null before the bot's first turn.
  Process* process() { return process_ ? &*process_ : nullptr; }
  // Whether a process has been launched since the last call.
  bool take_launched() { return std::exchange(launched_, false); }

  // Closes the bot's input, unless --reuse keeps the process. Apart from end_game so that two can leave at
  // once.
  void dismiss(bool has_faulted);

  struct Parting {
    std::uint64_t peak_memory = 0;
    std::string errors;          // written since its last turn
    std::optional<Fault> fault;  // if it turns out to have passed the memory limit during the game
  };
  Parting end_game();

 private:
  Fault stop_bot(const Exchange& answer, bool game_time_ran_out);

  const Settings& settings_;
  const StopFlag& stop_;
  Keeper keeper_;
  std::optional<Process> process_;
  int bot_ = -1;
  std::uint32_t seed_ = 0;
  int answers_ = 0;  // by this process
  bool launched_ = false;
  Instant next_memory_look_;

  struct ThisGame {
    Duration used{};
    int turns = 0;
    bool stopped = false;
    bool kept = false;
    bool ended_in_play = false;
  } game_;
};

}  // namespace beamref
