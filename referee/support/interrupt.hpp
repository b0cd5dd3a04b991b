// Ctrl-C and its like.
#pragma once

#include <atomic>

namespace beamref {

// Calls work off. An interrupt raises every such flag, so nobody has to pass it on.
class StopFlag {
 public:
  void raise() { raised_ = true; }
  explicit operator bool() const;

 private:
  std::atomic<bool> raised_ = false;
};

// From this call on, SIGINT, SIGTERM and SIGHUP raise the flags instead of ending the process, and a blocked
// read of the terminal returns with EINTR. Whoever calls it must watch a flag.
void catch_interrupts();
// Only an interrupt raises this one.
const StopFlag& interrupt_flag();

}  // namespace beamref
