// The referee's hold on one running program: its pipes and its clock. No wait here is without an end, and no
// buffer without a cap.
#pragma once

#include "process/fair_clock.hpp"
#include "process/keeper.hpp"
#include "support/capped_text.hpp"
#include "support/interrupt.hpp"

namespace beamref {

inline constexpr std::size_t max_reply_bytes = 4096;
inline constexpr Duration exit_grace = std::chrono::milliseconds(250);

struct Exchange {
  enum class Status : std::uint8_t {
    given,
    too_long,     // `text` is its beginning
    closed,       // the output ended first; `text` is what came of an unfinished line
    late,         // `text` likewise
    not_reading,  // late, with input still unsent
    starved,      // the machine gave it no time to speak of, for minutes
  };

  Status status = Status::given;
  std::string_view text;  // valid until the next call on the process
  Duration time{};
  Duration waited{};    // besides, for a core or a disk
  bool asleep = false;  // if late: it was waiting for something, not computing
};

class Process;
// Programs that share a core and a thread of the referee. While one is asked, the others are paused.
using TurnTakers = std::vector<Process*>;

class Process {
 public:
  // Every wait throws Interrupted soon after `stop` is set.
  Process(Keeper& keeper, int program, std::uint32_t seed, const StopFlag& stop = interrupt_flag(),
          TurnTakers* turn_takers = nullptr, const Values& values = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Sends `input` and waits for the next line, for `limit` of the program's own time.
  Exchange ask(std::string_view input, Duration limit);
  // Sends `input`, closes the input, and waits for all the output, keeping `most_errors` of stderr.
  Exchange run_through(std::string_view input, Duration limit, std::size_t most_output,
                       std::size_t most_errors);

  // Output that no call has returned yet.
  std::string_view unread_output();

  bool has_new_errors() const { return !new_errors_.empty(); }
  // Keeps this much of what it writes to standard error between two calls of take_errors.
  void keep_errors(std::size_t most_bytes);
  std::string take_errors();
  // What it has written there since it was last asked, after a little of what came before. For a fault.
  std::string error_tail() const { return last_errors_.text(); }

  // Until it is next asked, or its input is closed.
  void pause();

  // Whether it and its descendants are gone already.
  bool has_ended() const;
  // An estimate for a program that is still running.
  std::uint64_t peak_memory_so_far() const;

  void close_input();
  // Gives the program `grace` of its own time to leave by itself. Then kills it.
  const Ending& finish(Duration grace = exit_grace);
  const Ending& kill();

 private:
  template <typename IsComplete>
  Exchange exchange(std::string_view input, Duration limit, bool close_after_input, IsComplete is_complete);
  // Strays are descendants that have left its process group, and finding them takes a walk through /proc.
  void signal_strays(int signal);
  std::span<Process* const> turn_takers() const {
    return turn_takers_ == nullptr ? std::span<Process* const>() : *turn_takers_;
  }
  void pause_with_strays();
  void resume();
  bool send_some(std::string_view& input);
  void read_output();
  void read_errors();
  const Ending& collect_ending();

  Keeper& keeper_;
  const StopFlag& stop_;
  TurnTakers* turn_takers_;
  Launched launched_;
  Descriptor& input_ = launched_.pipes[0];
  Descriptor& output_ = launched_.pipes[1];
  Descriptor& errors_ = launched_.pipes[2];
  FairClock clock_;
  bool paused_ = false;
  bool is_dismissed_ = false;
  bool has_strays_ = false;

  std::string received_;
  std::size_t returned_ = 0;    // of received_
  bool skipping_line_ = false;  // the rest of one that was too long
  CappedText new_errors_{0};
  CappedText last_errors_{0};
  std::optional<Ending> ending_;
};

}  // namespace beamref
