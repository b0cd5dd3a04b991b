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
  const int signal = ending.signal();
  if (signal != SIGTERM && signal != SIGKILL && signal != SIGINT) return;
  for (int waits = 0; waits < 20 && !interrupt_flag(); ++waits) std::this_thread::sleep_for(5ms);
  if (interrupt_flag()) throw Interrupted();
}

}  // namespace

void Seat::begin_game(int bot, std::uint32_t seed, const Values& values) {
  if (stage_ == Stage::kept && (bot != bot_ || values != values_)) send_away();
  if (stage_ != Stage::kept) {
    process_.reset();
    stage_ = Stage::vacant;
  }
  bot_ = bot;
  limits_ = settings_.enforced_limits_of(rules_.names[bot]);
  seed_ = seed;
  values_ = values;
  used_in_game_ = {};
}

void Seat::launch() {
  // A confined bot is paused after every move, so it needs no watching by the others.
  const bool takes_turns = settings_.enforces_limits && !settings_.sandbox;
  process_.emplace(keeper_, bot_, seed_, stop_, takes_turns ? &job_ : nullptr, values_);
  process_->keep_errors(settings_.max_turn_output());
  answers_ = 0;
  peak_seen_ = 0;
}

Reply Seat::ask_for_move(const GameState& state) {
  const Role role = state.to_move();
  // A change of role is how a reused process can tell that a new game has begun.
  if (std::exchange(last_role_, role) == role && stage_ == Stage::kept) {
    send_away();
    stage_ = Stage::vacant;
  }
  Reply reply = ask(writer_.write(state.board(), role));
  const ParsedReply parsed = parse_reply(reply.line);
  reply.move = substitute_move(parsed, role, state.board(), state.start());
  reply.has_remark = !parsed.remark.empty();
  reply.is_valid = !reply.fault && parsed.well_formed && state.may_move(parsed.robot);
  if (!reply.is_valid && !reply.fault && stage_ == Stage::playing) {
    reply.fault = diagnose_reply(reply.line, parsed, role, state.board(), state.start());
    // Java complains on standard output when it cannot start a thread.
    if (!parsed.well_formed && (!settings_.lenient || answers_ == 1)) rule_out_machine({}, *reply.fault, {});
  }
  if (reply.fault) reply.fault->turn = state.next_turn();
  return reply;
}

Reply Seat::ask(std::string_view input) {
  if (stage_ == Stage::stopped) return {};
  const Stage before = stage_;
  if (before == Stage::vacant) launch();
  stage_ = Stage::playing;
  const Duration allowance = answers_ == 0 ? limits_.startup_time : Duration();
  const Duration game_time_left = limits_.game_time - used_in_game_;
  const Exchange exchange = process_->ask(input, std::min(limits_.move_time, game_time_left) + allowance);
  if (exchange.status == Exchange::Status::given || exchange.status == Exchange::Status::too_long) {
    if (settings_.sandbox && settings_.enforces_limits) process_->pause();
    used_in_game_ += std::max(Duration(), exchange.time - allowance);
    ++answers_;
    if (exchange.status == Exchange::Status::given)
      return {exchange.text, exchange.time, {}, exchange.waited};
    return {exchange.text, exchange.time, diagnose_long_reply(exchange.text), exchange.waited};
  }
  if (before == Stage::kept && exchange.status == Exchange::Status::closed &&
      process_->finish().succeeded()) {
    // It left after the last game, as it may, but too slowly to be seen then.
    stage_ = Stage::vacant;
    return ask(input);
  }
  return {{}, exchange.time, stop_bot(exchange, game_time_left < limits_.move_time), exchange.waited};
}

Reply Seat::run_through(std::string_view input, std::size_t most_output) {
  launch();
  stage_ = Stage::stopped;
  const Duration limit = limits_.move_time + limits_.startup_time;
  const Exchange exchange = process_->run_through(input, limit, most_output, settings_.max_turn_output());
  const Ending& ending =
      exchange.status == Exchange::Status::given ? process_->finish(limit) : process_->kill();
  if (stop_) throw Interrupted();
  std::optional<Fault> fault = diagnose_whole_run(exchange, ending, limits_, settings_.sandbox);
  if (fault) rule_out_machine(exchange, *fault, ending);
  return {exchange.text, exchange.time, std::move(fault), exchange.waited};
}

Fault Seat::stop_bot(const Exchange& exchange, bool game_time_ran_out) {
  stage_ = Stage::stopped;
  const Ending& ending = exchange.status == Exchange::Status::closed ? process_->finish() : process_->kill();
  if (stop_) throw Interrupted();
  rule_out_shutdown(ending);
  Fault fault = diagnose_silence({exchange, ending, limits_, settings_.sandbox, answers_, game_time_ran_out});
  rule_out_machine(exchange, fault, ending);
  return fault;
}

void Seat::rule_out_machine(const Exchange& exchange, const Fault& fault, const Ending& ending) const {
  const std::string& name = rules_.names[bot_];
  if (exchange.status == Exchange::Status::starved) {
    fail(
        "the machine is overloaded, or a disk is stuck: {} waited {} for it on one move, and got {} of its "
        "own time",
        name, duration_text(exchange.waited), duration_text(exchange.time));
  }
  // No shortage makes a bot compute for too long.
  if (fault.kind == FaultKind::timeout && !exchange.asleep) return;
  if (const std::string shortage = rules_.machine.shortage(ending); !shortage.empty())
    fail("{}. So this failure of {} does not count: {}", shortage, name, fault.detail);
}

// The keeper learns a peak only at an exit, and only one above its own size. Looking after every game would
// slow the quickest ones, so it is left out while no bot can have filled its limit since the last look.
void Seat::look_at_memory() {
  constexpr std::uint64_t most_bytes_a_nanosecond = 64;
  const Instant now = Clock::now();
  if (now < next_memory_look_[bot_]) return;
  next_memory_look_[bot_] =
      now + std::min<Duration>(50ms, Duration(limits_.memory / most_bytes_a_nanosecond));
  peak_seen_ = process_->peak_memory_so_far();
}

void Seat::dismiss(bool may_stay) {
  if (stage_ != Stage::playing && stage_ != Stage::kept) return;
  look_at_memory();
  if (process_->has_ended()) {
    stage_ = Stage::gone;
  } else if (may_stay && settings_.reuse && process_->unread_output().empty()) {
    // A line left over would have been taken for the next game's first move.
    stage_ = Stage::kept;
  } else {
    stage_ = Stage::leaving;
    process_->close_input();
  }
}

Seat::Parting Seat::end_game() {
  if (!process_) return {};
  Parting parting;
  if (stage_ == Stage::kept) {
    if (settings_.sandbox) keeper_.empty_scratch();
    parting.peak_memory = peak_seen_;
    return parting;
  }
  const Ending& ending = process_->finish();
  // A sum over the limit counts shared pages twice, or else the keeper has seen it too.
  parting.peak_memory = std::max(ending.peak_memory, peak_seen_ <= limits_.memory ? peak_seen_ : 0);
  parting.errors = process_->take_errors();
  // A bot that runs wild once its input has closed is killed, but that is after the game and no fault.
  const bool was_in_game =
      stage_ == Stage::gone ||
      (stage_ == Stage::leaving && peak_seen_ > limits_.memory && WIFEXITED(ending.wait_status));
  if (ending.over_limit() && was_in_game) parting.fault = diagnose_memory(ending, limits_);
  return parting;
}

Seat::Parting Seat::send_away() {
  dismiss(false);
  return end_game();
}

}  // namespace beamref
