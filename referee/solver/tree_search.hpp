// A best-first search on the network's estimates, for positions that are too hard to prove.
#pragma once

#include "solver/budget.hpp"
#include "solver/network.hpp"

namespace beamref::solver {

struct Advice {
  Move move;
  float turns;  // the estimated length of the rest of the game
};

// `board` has robots of both sides, and `survey` is of its walls. Every move is looked at, whatever the
// budget. The choice is among `only`, unless that is empty.
Advice search_tree(const Board& board, Role to_move, Survey& survey, Budget& budget,
                   const Network& network = trained_network(), std::span<const Move> only = {});

}  // namespace beamref::solver
