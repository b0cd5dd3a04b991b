// A move that gave turns away, in words. The exam and the list of mistakes share them.
#pragma once

#include "exam/positions.hpp"
#include "support/output.hpp"

namespace beamref {

// "4", or "10+" for the highest cost and for a lower bound.
std::string cost_text(int turns, bool is_known = true);
// "played 0 r, which gives away 4 turns; 1 u is perfect"
std::string miss_text(Move played, const std::string& cost, Move perfect);
// With the perfect move's path lit.
std::string picture_of(const Position& position, Move perfect, const Style& style);

}  // namespace beamref
