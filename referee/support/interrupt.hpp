// Ctrl-C and its like.
#pragma once

#include <atomic>

namespace beamref {

using StopFlag = std::atomic<bool>;

// From this call on, SIGINT, SIGTERM and SIGHUP set the flag instead of ending the process, and a blocked
// read of the terminal returns with EINTR. Whoever calls it must watch the flag.
void catch_interrupts();
StopFlag& interrupt_flag();

}  // namespace beamref
