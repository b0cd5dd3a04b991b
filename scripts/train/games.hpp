// Games of the search against itself, with what it thought of each move. They hold no traits, so they can
// teach any network.
#pragma once

#include <cstdio>
#include <vector>

#include "game/tier.hpp"
#include "solver/tree_search.hpp"

namespace beamref::solver {

// What is known of a turn's `advice.turns`, and how it bears on the turn before.
enum class Standing : std::uint8_t { left_for_a_random_move, followed, proven };

struct Turn {
  Move played;
  Standing standing;
  Advice advice;
};

struct Game {
  Tier tier;
  int seed;
  std::vector<Turn> turns;
};

// Mapping a pattern of walls takes as long as a quick game, so this many seeds in a row share one.
inline constexpr int games_on_same_walls = 8;

Board start_of(Tier tier, int seed);
// `search` is for that start's walls.
Game play_game(Tier tier, int seed, int nodes, TreeSearch& search);

// A file is a row of this machine's ints, with turns in hundredths.
void write_game(const Game& game, std::FILE* file);
// False at the end of the file, or of its last whole game.
bool read_game(Game& game, std::FILE* file);

}  // namespace beamref::solver
