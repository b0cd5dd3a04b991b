#include "support/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cstdio>

#include "support/error.hpp"

namespace beamref {
namespace {

[[noreturn]] void fail_output() {
  if (errno == EPIPE || errno == EINTR) throw Interrupted();
  fail("cannot write to standard output: {}", errno_text());
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

void print(std::string_view text) {
  if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_output();
}

void flush_output() {
  if (std::fflush(stdout) != 0) fail_output();
}

bool output_is_closed() {
  pollfd event{STDOUT_FILENO, 0, 0};
  return ::poll(&event, 1, 0) > 0 && (event.revents & POLLERR) != 0;
}

void print_to_stderr(std::string_view text) {
  std::fflush(stdout);
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stderr);
}

bool is_live_terminal(int descriptor) { return ::isatty(descriptor) != 0 && variable("TERM") != "dumb"; }

Style::Style(int descriptor) : coloured_(is_live_terminal(descriptor) && variable("NO_COLOR").empty()) {}

std::string Style::paint(std::string_view code, std::string_view text) const {
  return coloured_ ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

}  // namespace beamref
