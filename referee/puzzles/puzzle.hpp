// What the two puzzles have in common.
#pragma once

#include <vector>

#include "game/random.hpp"
#include "puzzles/input.hpp"

namespace beamref {

struct Puzzle {
  // Returns the contest's output, with the reasons after each answer if `explain`.
  std::string (*solve)(PuzzleInput& input, bool explain);
  // An input for judging. Among any eight in a row are some that each usual slip gets wrong.
  std::string (*make_case)(int index, Random& random);
};

std::string solve_snakes(PuzzleInput& input, bool explain);
std::string make_snakes_case(int index, Random& random);
std::string solve_sensor_robot(PuzzleInput& input, bool explain);
std::string make_sensor_robot_case(int index, Random& random);

inline constexpr Puzzle snakes_puzzle{solve_snakes, make_snakes_case};
inline constexpr Puzzle sensor_robot_puzzle{solve_sensor_robot, make_sensor_robot_case};

}  // namespace beamref
