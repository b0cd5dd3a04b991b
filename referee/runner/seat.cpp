#include "runner/seat.hpp"

#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "runner/diagnosis.hpp"

namespace beamref {
namespace {

using namespace std::chrono_literals;

// A scheduler that ends a job signals every process of it, and may reach a bot before the referee. That must
// not be recorded as the bot's crash, so such a death waits a little for the referee's own signal.
void rule_out_shutdown(const Ending& ending) {
  const int status = ending.wait_status;
  const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status) - 128;
  if (ending.cause != Ending::Cause::by_itself ||
      (signal != SIGTERM && signal != SIGKILL && signal != SIGINT))
    return;
  for (int waits = 0; waits < 20 && !interrupt_flag(); ++waits) std::this_thread::sleep_for(5ms);
  if (interrupt_flag()) throw Interrupted();
}

}  // namespace

void Seat::begin_game(int bot, std::uint32_t seed) {
  if (!game_.kept || bot != bot_) {
    if (process_ && game_.kept) {
      dismiss(true);
      process_->finish();
    }
    process_.reset();
  }
  bot_ = bot;
  seed_ = seed;
  game_ = {};
}

Reply Seat::ask(std::string_view state) {
  if (game_.stopped) return {};
  if (!process_) {
    process_.emplace(keeper_, bot_, seed_, stop_);
    launched_ = true;
    answers_ = 0;
    next_memory_look_ = {};
  } else if (settings_.sandbox) {
    process_->resume();
  }
  const Duration allowance = answers_ == 0 ? settings_.startup_time : Duration();
  const Duration game_time_left = settings_.game_time - game_.used;
  const Exchange answer = process_->ask(state, std::min(settings_.move_time, game_time_left) + allowance);
  if (settings_.sandbox) process_->pause();
  game_.used += std::max(Duration(), answer.time - allowance);

  if (answer.status == Exchange::Status::closed && answers_ > 0 && game_.turns == 0) {
    // It left after the last game, as it may, but too slowly to be seen then.
    process_.reset();
    return ask(state);
  }
  ++game_.turns;
  if (answer.status != Exchange::Status::given && answer.status != Exchange::Status::too_long) {
    return {{}, answer.time, stop_bot(answer, game_time_left < settings_.move_time)};
  }
  ++answers_;
  if (answer.status == Exchange::Status::too_long)
    return {answer.text, answer.time, diagnose_long_reply(answer.text)};
  return {answer.text, answer.time};
}

Reply Seat::run_through(std::string_view input, std::size_t most_output) {
  process_.emplace(keeper_, bot_, seed_, stop_);
  answers_ = 0;
  const Duration limit = settings_.move_time + settings_.startup_time;
  const Exchange answer = process_->run_through(input, limit, most_output, max_turn_errors);
  game_.stopped = true;
  const Ending& ending =
      answer.status == Exchange::Status::given ? process_->finish(limit) : process_->kill();
  if (stop_) throw Interrupted();
  return {answer.text, answer.time, diagnose_whole_run(answer, ending, settings_)};
}

Fault Seat::stop_bot(const Exchange& answer, bool game_time_ran_out) {
  game_.stopped = true;
  const bool is_leaving = answer.status == Exchange::Status::closed;
  if (is_leaving && settings_.sandbox) process_->resume();
  const Ending& ending = is_leaving ? process_->finish() : process_->kill();
  rule_out_shutdown(ending);
  return diagnose_silence({answer, ending, settings_, answers_, game_time_ran_out});
}

void Seat::dismiss(bool has_faulted) {
  if (!process_) return;
  game_.ended_in_play = process_->has_ended();
  // A line left over would be taken for the next game's first move.
  game_.kept = settings_.reuse && !has_faulted && !game_.ended_in_play && process_->unread_output().empty();
  if (game_.kept || game_.stopped) return;
  process_->close_input();
  if (settings_.sandbox) process_->resume();
}

Seat::Parting Seat::end_game() {
  if (!process_) return {};
  Parting parting;
  if (game_.kept) {
    if (settings_.sandbox) keeper_.empty_scratch();
    if (const Instant now = Clock::now(); now >= next_memory_look_) {
      parting.peak_memory = process_->peak_memory_so_far();
      next_memory_look_ = now + 50ms;
    }
    return parting;
  }
  const Ending& ending = process_->finish();
  parting.peak_memory = ending.peak_memory;
  parting.errors = process_->take_errors();
  // A bot that runs wild once its input has closed is killed, but that is after the game and no fault.
  if (ending.over_limit() && !game_.stopped && (game_.ended_in_play || WIFEXITED(ending.wait_status))) {
    parting.fault = diagnose_memory(ending, settings_);
  }
  return parting;
}

}  // namespace beamref
