#include "support/interrupt.hpp"

#include <csignal>

namespace beamref {
namespace {

constinit StopFlag interrupt;

}  // namespace

StopFlag::operator bool() const { return raised_ || interrupt.raised_; }

const StopFlag& interrupt_flag() { return interrupt; }

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { interrupt.raise(); };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  // Under nohup a hang-up stays ignored.
  struct sigaction on_hang_up {};
  sigaction(SIGHUP, nullptr, &on_hang_up);
  if (on_hang_up.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
}

}  // namespace beamref
