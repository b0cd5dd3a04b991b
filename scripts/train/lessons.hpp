// What games teach: how many turns a position has left, and which of its moves are good.
#pragma once

#include <vector>

#include "games.hpp"

namespace beamref::solver {

struct LengthLesson {
  std::vector<std::uint16_t> traits;  // for each Target, their number and then the traits
  Role to_move;
  float turns;  // beyond base_turns()
};

struct MoveLesson {
  struct Option {
    std::array<std::uint16_t, traits_of_a_play> traits;
    float chance;  // of being the best
  };

  std::vector<Option> options;
  Role mover;
};

struct Lessons {
  std::vector<LengthLesson> lengths;
  std::vector<MoveLesson> moves;

  void add(Game game);
};

}  // namespace beamref::solver
