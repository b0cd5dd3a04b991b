// The whole screen and single keys. The terminal is put back on every way out that a process can see:
// a return, an exception, a fatal signal, and Ctrl-Z.
#pragma once

#include <string>
#include <vector>

#include "support/quantities.hpp"

namespace beamref {

struct ScreenSize {
  int columns = 80;
  int rows = 24;
};

// Whether standard input and standard output are a terminal that can be drawn on.
bool has_terminal();

// Only one may exist at a time.
class Terminal {
 public:
  Terminal();
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  static ScreenSize size();
  // Lines that are too long are cut.
  void draw(const std::vector<std::string>& lines);

  // A character, or a name such as "left", "home", "tab" or "backtab". Empty if the wait ran out or the
  // screen needs drawing again. Throws Interrupted on Ctrl-C and when the input ends.
  std::string read_key(Duration wait);

 private:
  bool receive(Duration wait);

  std::string typed_;
  std::string drawn_;
};

}  // namespace beamref
