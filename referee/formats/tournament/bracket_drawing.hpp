// A bracket as lines of text, for a terminal.
#pragma once

#include <functional>

#include "formats/tournament/bracket.hpp"

namespace beamref {

struct BracketEntry {
  std::string name;  // safe to print
  std::string score;
};

// The first line names the rounds. A large bracket is drawn from its round of 32.
std::vector<std::string> draw_bracket(const Bracket& bracket,
                                      const std::function<BracketEntry(const Tie&, int bot)>& entry_of);

}  // namespace beamref
