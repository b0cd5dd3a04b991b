// Runs a user's solution on generated cases.
#pragma once

#include "puzzles/puzzle.hpp"
#include "runner/seat.hpp"

namespace beamref {

struct Judgement {
  bool accepted = false;
  std::string text;  // the verdict and, for a failure, the input and both outputs; safe for a terminal
};

// The solution is the seat's first bot. Cases run smallest first, up to the first failure.
Judgement judge(const Puzzle& puzzle, Seat& seat, int cases, std::uint64_t seed);

}  // namespace beamref
