#include "process/process.hpp"

#include <poll.h>

#include <csignal>

#include "process/process_tree.hpp"

namespace beamref {
namespace {

// Enough for a sanitizer's report.
constexpr std::size_t least_errors_for_a_fault = 16 << 10;
constexpr std::size_t errors_of_earlier_turns = 512;

template <std::size_t Count>
void wait_for(std::array<pollfd, Count>& events, Duration timeout) {
  const auto milliseconds =
      std::chrono::ceil<std::chrono::milliseconds>(std::max(timeout, Duration())).count();
  if (::poll(events.data(), Count, static_cast<int>(milliseconds)) < 0 && errno != EINTR) {
    fail("cannot wait for a bot: {}", errno_text());
  }
}

// Closes the pipe at its end.
std::string_view read_some(Descriptor& pipe, std::span<char> buffer) {
  const ssize_t count = ::read(pipe.get(), buffer.data(), buffer.size());
  if (count == 0) pipe.close();
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

Process::Process(Keeper& keeper, int program, std::uint32_t seed, const StopFlag& stop,
                 TurnTakers* turn_takers, const Values& values)
    : keeper_(keeper),
      stop_(stop),
      turn_takers_(turn_takers),
      launched_(keeper.launch(program, seed, values)),
      clock_(keeper.pid(), launched_.pid, keeper.placement()) {
  if (turn_takers_ != nullptr) turn_takers_->push_back(this);
}

Process::~Process() {
  if (turn_takers_ != nullptr) std::erase(*turn_takers_, this);
  try {
    kill();
  } catch (const Error&) {
    // The keeper is gone, so this is the best that can be done.
    ::kill(-launched_.pid, SIGKILL);
  }
}

// Returns whether it is all sent. A program that has closed its input may still have replies to give.
bool Process::send_some(std::string_view& input) {
  const ssize_t count = input.empty() ? 0 : ::write(input_.get(), input.data(), input.size());
  if (count >= 0) input.remove_prefix(count);
  if (count < 0 && errno != EAGAIN) input = {};
  return input.empty();
}

void Process::read_output() {
  std::array<char, 16384> buffer;
  std::string_view bytes = read_some(output_, buffer);
  if (skipping_line_) {
    const std::size_t end = bytes.find('\n');
    skipping_line_ = end == std::string_view::npos;
    bytes.remove_prefix(skipping_line_ ? bytes.size() : end + 1);
  }
  received_ += bytes;
}

void Process::read_errors() {
  std::array<char, 65536> buffer;
  const std::string_view bytes = read_some(errors_, buffer);
  new_errors_.append(bytes);
  last_errors_.append(bytes);
}

template <typename IsComplete>
Exchange Process::exchange(std::string_view input, Duration limit, bool close_after_input,
                           IsComplete is_complete) {
  received_.erase(0, std::exchange(returned_, 0));
  last_errors_.keep_last(errors_of_earlier_turns);
  // Between two bots that answer at once, the signals would cost more than the turns.
  for (Process* other : turn_takers()) {
    if (other != this && !(clock_.is_quick() && other->clock_.is_quick())) other->pause();
  }
  Instant now = clock_.start_move(limit);
  resume();
  bool sent = send_some(input);
  for (bool complete = is_complete();;) {
    if (stop_) throw Interrupted();
    if (sent && close_after_input) input_.close();
    // Once there is a reply, the rest stays in the pipe, where it holds back a program that prints without
    // end.
    std::array<pollfd, 3> events{{{complete ? -1 : output_.get(), POLLIN, 0},
                                  {errors_.get(), POLLIN, 0},
                                  {sent ? -1 : input_.get(), POLLOUT, 0}}};
    wait_for(events, (complete && sent) || (!complete && !output_) ? Duration() : clock_.next_check() - now);
    now = Clock::now();
    if (events[0].revents != 0) {
      read_output();
      complete = is_complete();
    }
    if (events[1].revents != 0) read_errors();
    if (events[2].revents != 0) sent = send_some(input);

    if (complete ? sent || close_after_input : !output_) {
      const Duration time = clock_.end_move(now);
      if (!complete) return {Exchange::Status::closed, received_, time};
      return {
          time > limit ? Exchange::Status::late : Exchange::Status::given, {}, time, clock_.move().waited()};
    }
    if (now < clock_.next_check()) continue;
    for (Process* other : turn_takers()) {
      if (other != this && !clock_.move().has_samples()) other->pause_with_strays();
    }
    const Duration time = clock_.check();
    const MoveAccount& move = clock_.move();
    if (time > limit || move.is_starved()) {
      const auto late = sent ? Exchange::Status::late : Exchange::Status::not_reading;
      return {time > limit ? late : Exchange::Status::starved, received_, time, move.waited(),
              move.mostly_asleep()};
    }
    now = Clock::now();
  }
}

Exchange Process::ask(std::string_view input, Duration limit) {
  std::size_t line_end = 0;
  Exchange answer = exchange(input, limit, false, [&] {
    line_end = received_.find('\n');
    return line_end != std::string::npos || received_.size() > max_reply_bytes;
  });
  if (answer.status != Exchange::Status::given) return answer;
  if (line_end > max_reply_bytes) answer.status = Exchange::Status::too_long;
  skipping_line_ = skipping_line_ || line_end == std::string::npos;
  returned_ = line_end == std::string::npos ? received_.size() : line_end + 1;
  answer.text = std::string_view(received_).substr(0, std::min(line_end, max_reply_bytes));
  return answer;
}

Exchange Process::run_through(std::string_view input, Duration limit, std::size_t most_output,
                              std::size_t most_errors) {
  keep_errors(most_errors);
  Exchange answer = exchange(input, limit, true, [&] { return !output_ || received_.size() > most_output; });
  if (answer.status == Exchange::Status::given && output_) answer.status = Exchange::Status::too_long;
  answer.text = received_;
  return answer;
}

std::string_view Process::unread_output() {
  if (output_ && received_.size() == returned_) read_output();
  return std::string_view(received_).substr(returned_);
}

void Process::keep_errors(std::size_t most_bytes) {
  new_errors_ = CappedText(most_bytes);
  last_errors_ = CappedText(std::max(most_bytes, least_errors_for_a_fault));
}

std::string Process::take_errors() {
  std::string errors = new_errors_.text();
  new_errors_.keep_last(0);
  return errors;
}

void Process::signal_strays(int signal) {
  for (const TreeMember& member : descendants_of(keeper_.pid())) {
    const pid_t group = ::getpgid(member.pid);
    if (group < 0 || group == launched_.pid) continue;
    has_strays_ = true;
    ::kill(member.pid, signal);
  }
}

void Process::pause() {
  if (ending_ || is_dismissed_ || std::exchange(paused_, true)) return;
  ::kill(-launched_.pid, SIGSTOP);
  if (has_strays_) signal_strays(SIGSTOP);
}

void Process::pause_with_strays() {
  pause();
  if (paused_) signal_strays(SIGSTOP);
}

void Process::resume() {
  if (!std::exchange(paused_, false) || ending_) return;
  if (has_strays_) signal_strays(SIGCONT);
  ::kill(-launched_.pid, SIGCONT);
}

bool Process::has_ended() const {
  pollfd event{keeper_.ending_descriptor(), POLLIN, 0};
  return ending_ || ::poll(&event, 1, 0) > 0;
}

std::uint64_t Process::peak_memory_so_far() const {
  std::uint64_t bytes = 0;
  for (const TreeMember& member : descendants_of(keeper_.pid())) bytes += peak_resident_bytes(member);
  return bytes;
}

void Process::close_input() {
  input_.close();
  resume();
  is_dismissed_ = true;
}

const Ending& Process::finish(Duration grace) {
  if (ending_) return *ending_;
  resume();
  // The clock starts at the first check, so that a prompt exit costs no sample.
  Instant next_check = Clock::now() + keeper_.placement().check_interval();
  bool is_timed = false;
  for (std::size_t discarded = 0;;) {
    std::array<pollfd, 3> events{
        {{keeper_.ending_descriptor(), POLLIN, 0}, {errors_.get(), POLLIN, 0}, {output_.get(), POLLIN, 0}}};
    wait_for(events, next_check - Clock::now());
    if (events[0].revents != 0) return collect_ending();
    if (events[1].revents != 0) read_errors();
    if (std::array<char, max_reply_bytes> buffer; events[2].revents != 0) {
      // A loop that misses the end of its input prints for ever, and SIGPIPE ends that without the wait.
      discarded += read_some(output_, buffer).size();
      if (discarded > max_reply_bytes) output_.close();
    }
    if (stop_) return kill();
    if (Clock::now() < next_check) continue;
    if (!std::exchange(is_timed, true)) {
      clock_.start_move(grace);
    } else if (clock_.check() > grace || clock_.move().is_starved()) {
      return kill();
    }
    next_check = clock_.next_check();
  }
}

const Ending& Process::kill() {
  if (ending_) return *ending_;
  keeper_.kill_program();
  return collect_ending();
}

const Ending& Process::collect_ending() {
  const Ending& ending = ending_.emplace(keeper_.await_ending());
  if (errors_) read_errors();
  return ending;
}

}  // namespace beamref
