// Snakes and ladders, with a die that the player controls.
#pragma once

#include <array>
#include <functional>
#include <vector>

namespace beamref {

inline constexpr int last_square = 100;

// For each square, where its snake or ladder leads, or 0.
using Jumps = std::array<int, last_square + 1>;

struct Roll {
  int lands_on;
  int ends_on;
};

// The squares that a player who lands on a square may end on. The rules allow one; a slip may allow two or
// none.
using Outcomes = std::function<std::vector<int>(int square)>;

Outcomes by_the_rules(const Jumps& jumps);

// Empty if the last square cannot be reached.
std::vector<Roll> shortest_route(const Outcomes& outcomes);

}  // namespace beamref
