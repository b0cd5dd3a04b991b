#include "support/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <climits>
#include <mutex>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace beamref {
namespace {

constexpr std::size_t batch_bytes = 64 << 10;
constexpr std::size_t most_held_bytes = 16 << 20;
constexpr int patience_milliseconds = 250;

std::mutex buffer_mutex;
std::string buffer;

// Writes until at most `may_remain` bytes are left, and then what the reader takes at once. No write blocks,
// so a reader that has stalled cannot hold up an interrupt. Returns the error's number, or 0.
int write_down_to(int descriptor, std::string_view& text, std::size_t may_remain) {
  while (!text.empty()) {
    const bool must_wait = text.size() > may_remain;
    pollfd event{descriptor, POLLOUT, 0};
    const int ready = ::poll(&event, 1, must_wait ? patience_milliseconds : 0);
    if (ready == 0 && !must_wait) break;
    if (ready == 0 && interrupt_flag()) return EINTR;
    if (ready <= 0) continue;
    const ssize_t count = ::write(descriptor, text.data(), std::min<std::size_t>(text.size(), PIPE_BUF));
    if (count < 0 && errno != EINTR && errno != EAGAIN) return errno;
    text.remove_prefix(std::max<ssize_t>(count, 0));
  }
  return 0;
}

int drain_buffer(std::size_t may_remain) {
  std::string_view rest = buffer;
  const int error = write_down_to(STDOUT_FILENO, rest, may_remain);
  buffer.erase(0, error == 0 ? buffer.size() - rest.size() : buffer.size());
  return error;
}

void require_written(int error) {
  if (error == EPIPE || error == EINTR) throw Interrupted();
  if (error != 0) fail("cannot write to standard output: {}", errno_text(error));
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  static const bool is_terminal = ::isatty(STDOUT_FILENO) != 0;
  const std::lock_guard lock(buffer_mutex);
  buffer += text;
  if (is_terminal || buffer.size() >= batch_bytes) require_written(drain_buffer(0));
}

void flush_output() {
  const std::lock_guard lock(buffer_mutex);
  require_written(drain_buffer(0));
}

bool print_without_waiting(std::string_view text) {
  const std::lock_guard lock(buffer_mutex);
  buffer += text;
  require_written(drain_buffer(most_held_bytes));
  return buffer.empty();
}

bool output_is_closed() {
  pollfd event{STDOUT_FILENO, 0, 0};
  return ::poll(&event, 1, 0) > 0 && (event.revents & POLLERR) != 0;
}

void print_to_stderr(std::string_view text) {
  const std::lock_guard lock(buffer_mutex);
  drain_buffer(0);
  write_down_to(STDERR_FILENO, text, 0);
}

bool is_live_terminal(int descriptor) { return ::isatty(descriptor) != 0 && variable("TERM") != "dumb"; }

Style::Style(int descriptor) : coloured_(is_live_terminal(descriptor) && variable("NO_COLOR").empty()) {}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

}  // namespace beamref
