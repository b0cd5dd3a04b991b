#include <sstream>

#include "fuzz.hpp"
#include "puzzles/puzzle.hpp"

using namespace beamref;

// The first byte chooses the puzzle.
void try_input(std::string_view input) {
  if (input.empty()) return;
  std::stringbuf bytes{std::string(input.substr(1))};
  PuzzleInput words(bytes);
  (input[0] == 's' ? snakes_puzzle : sensor_robot_puzzle).solve(words, true);
}
