#include "formats/tournament/bracket.hpp"

namespace beamref {
namespace {

// From top to bottom. Each doubling gives every seed the opponent that makes the sums equal.
std::vector<int> seeds_in_order(int bots) {
  std::vector<int> seeds{0};
  while (std::ssize(seeds) < bots) {
    std::vector<int> doubled;
    for (const int seed : seeds)
      doubled.insert(doubled.end(), {seed, static_cast<int>(2 * seeds.size()) - 1 - seed});
    seeds = std::move(doubled);
  }
  return seeds;
}

}  // namespace

Bracket::Bracket(int bots) {
  const std::vector<int> seeds = seeds_in_order(bots);
  for (std::size_t ties = seeds.size() / 2; ties > 0; ties /= 2) rounds_.emplace_back(ties);
  for (int at = 0; at < std::ssize(seeds); ++at) {
    if (seeds[at] < bots) {
      rounds_[0][at / 2].bots[at % 2] = seeds[at];
    } else {
      decide(0, at / 2, seeds[at - 1], TieRule::bye);
    }
  }
}

std::string Bracket::round_name(int round) const {
  switch (const std::size_t ties = rounds_[round].size(); ties) {
    case 1: return "Final";
    case 2: return "Semi-finals";
    case 4: return "Quarter-finals";
    default: return "Round of " + std::to_string(2 * ties);
  }
}

void Bracket::decide(int round, int tie, int winner, TieRule rule) {
  rounds_[round][tie].winner = winner;
  rounds_[round][tie].decided_by = rule;
  if (round + 1 < std::ssize(rounds_)) rounds_[round + 1][tie / 2].bots[tie % 2] = winner;
}

}  // namespace beamref
