// Bradley-Terry ratings, in which a case counts by its weight.
#pragma once

#include <span>
#include <vector>

#include "stats/score.hpp"

namespace beamref {

// Cases of one weight between two bots.
struct Meeting {
  int first = 0;
  int second = 0;
  double weight = 1;  // 1 for the lightest kind of case
  Score score;        // of `first`
};

// With mean 0. Finite for any results.
std::vector<Elo> rate(int bots, std::span<const Meeting> meetings);

}  // namespace beamref
