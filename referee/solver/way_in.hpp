// A way to sweep a cell that may take any number of Beam robots. Targets cannot disturb it.
#pragma once

#include <functional>
#include <vector>

#include "solver/traits.hpp"

namespace beamref::solver {

// Short, but not always the shortest. It sweeps one of `goals`, on which no Beam robot stands.
// Empty if none was found, which for three robots on a small board means that there is none.
// It leads only to placings that `may_pass`, the last included, since a Target may be gone by then.
// A stack is planned too, which takes a millisecond or more, if the best two robots need `worth_a_stack`
// moves.
std::vector<Play> way_in(std::span<const std::uint16_t> goals, const Board& board, Survey& survey,
                         int worth_a_stack, const std::function<bool(const Beams&)>& may_pass);

}  // namespace beamref::solver
