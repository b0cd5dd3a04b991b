// A map whose games can be worked out by hand. Target 12 can leave the top row only by going down. There,
// as in the top row, one move of a Beam robot destroys it.
#pragma once

#include <string>

namespace beamref::testing {

inline std::string corridor_map() {
  std::string map = "10 10\nD\nb1 . . . . . . . . t12\nb0 . . . . . . . . .\n";
  for (int row = 2; row < 10; ++row) map += "* * * * * * * * * *\n";
  return map;
}

}  // namespace beamref::testing
