// Plans a way to a cell that takes a stack of Beam robots, each stopped by the one before.
#pragma once

#include <vector>

#include "solver/field.hpp"

namespace beamref::solver {

// It sweeps one of `goals`, on which no Beam robot stands. Empty if no way was found.
std::vector<Play> stacked_way(std::span<const std::uint16_t> goals, const Board& board);

}  // namespace beamref::solver
