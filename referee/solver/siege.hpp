// A clearance that needs no search of the defender's moves, and so can be proven on a crowded board.
//
// A Target never leaves its room, the cells that floor connects to its own. The attacker first cuts the board
// into small rooms without a look at the Targets, and then sweeps those rooms that hold one.
#pragma once

#include <optional>

#include "game/board.hpp"
#include "solver/budget.hpp"

namespace beamref::solver {

struct Siege {
  int moves;  // of the attacker, against any defence
  Move first_move;
};

// `board` has robots of both sides. Nothing if none was found that takes at most `most_moves`.
std::optional<Siege> plan_siege(const Board& board, int most_moves, const Budget& budget);

}  // namespace beamref::solver
