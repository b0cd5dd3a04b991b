// How much sooner one side of a case destroyed its Targets than the other. Each Target is a small contest of
// its own, so this tells more of the two sides' strength than the case's winner does.
#pragma once

#include <span>

#include "game/board.hpp"

namespace beamref {

// The mean margin over the mean result, from -1 to 1, as `compare_tuners calibrate` measures it.
inline constexpr double margin_per_result = 0.87;

// From -1 to 1, for the attacker of `own`. Only the turns that both games have are compared.
double kill_margin(const Board& start, std::span<const Move> own, std::span<const Move> rival);

}  // namespace beamref
