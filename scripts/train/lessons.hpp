// What games teach: how many turns a position has left, and which of its moves are good.
#pragma once

#include <optional>
#include <vector>

#include "games.hpp"

namespace beamref::solver {

struct LengthLesson {
  std::vector<std::uint16_t> traits;  // for each Target, their number and then the traits
  Role to_move;
  float turns;            // beyond base_turns()
  float turns_by_parent;  // the same, as the search of the position before saw it
};

// Positions that follow from one. A choice between them depends only on how their worths differ.
using Siblings = std::vector<LengthLesson>;
inline constexpr int most_siblings = 4;

struct MoveLesson {
  struct Option {
    std::array<std::uint16_t, traits_of_a_play> traits;
    float chance;  // of being the best
  };

  std::vector<Option> options;
  Role mover;
};

class Lessons {
 public:
  std::vector<Siblings> lengths;
  std::vector<MoveLesson> moves;

  void add(Game game);

 private:
  std::optional<Survey> survey_;  // of the last game
};

}  // namespace beamref::solver
