// Describes a Target's plight as a list of numbered traits, which the network then weighs.
#pragma once

#include "solver/corridors.hpp"
#include "solver/family.hpp"
#include "solver/field.hpp"
#include "solver/pair_distances.hpp"

namespace beamref::solver {

inline constexpr int trait_count = 1856;
inline constexpr int most_traits = 128;

struct Traits : TraitList<most_traits> {
  int moves_to_cover = 0;  // how many moves the attacker needs to threaten the Target where it is
};

// What is known about a board from its walls alone, and so holds for a whole game.
struct Survey {
  explicit Survey(const Board& board)
      : walls(walls_of(board)), corridors(board), pair_distances(board, corridors) {}
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  Obstacles walls;
  Corridors corridors;
  PairDistances pair_distances;
};

// A position, with `reach` measured for its Beam robots.
struct Scene {
  const Field& field;
  const Beams& beams;
  const Reach& reach;
  Role to_move;
};

Traits traits_of(Square target, const Scene& scene, PairDistances& pair_distances);

}  // namespace beamref::solver
