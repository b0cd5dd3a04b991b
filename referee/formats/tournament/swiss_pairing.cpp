#include "formats/tournament/swiss_pairing.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <tuple>

namespace beamref {

SwissPairing::SwissPairing(int bots, int rounds)
    : bots_(bots), seats_(bots + bots % 2), rounds_(rounds), have_met_(seats_, std::vector<bool>(seats_)) {}

SwissRound SwissPairing::next_round(std::vector<int> standings) {
  if (seats_ > bots_) standings.push_back(bots_);
  // Past half a round robin, free pairing can leave a later round with no way to avoid a repeat.
  Pairs pairs = rounds_ <= seats_ / 2 ? pair_neighbours(standings) : closest_round_of_round_robin(standings);
  SwissRound round;
  for (const auto& [first, second] : pairs) {
    have_met_[first][second] = have_met_[second][first] = true;
    if (std::max(first, second) == bots_) {
      round.bye = std::min(first, second);
    } else {
      round.pairs.push_back({first, second});
    }
  }
  return round;
}

SwissPairing::Pairs SwissPairing::pair_neighbours(std::vector<int> waiting) const {
  Pairs pairs;
  std::vector<int> left_over;
  const auto pair_the_first = [&] {
    const int bot = waiting.front();
    waiting.erase(waiting.begin());
    const auto other = std::ranges::find_if(waiting, [&](int next) { return !have_met_[bot][next]; });
    if (other == waiting.end()) return left_over.push_back(bot);
    pairs.push_back({bot, *other});
    waiting.erase(other);
  };
  if (seats_ > bots_) {
    // The bye chooses first, from the bottom.
    std::ranges::reverse(waiting);
    pair_the_first();
    std::ranges::reverse(waiting);
  }
  while (!waiting.empty()) pair_the_first();
  for (std::size_t at = 0; at < left_over.size(); at += 2)
    pair_by_exchange(left_over[at], left_over[at + 1], pairs);
  return pairs;
}

// Two bots that have met take a partner each from the lowest pair that allows it. There is one: each has yet
// to meet half of the field, all of them paired, so together they have more choices than there are pairs to
// hold one.
void SwissPairing::pair_by_exchange(int first, int second, Pairs& pairs) const {
  for (auto pair = pairs.rbegin(); pair != pairs.rend(); ++pair) {
    for (const int side : {0, 1}) {
      const int for_first = (*pair)[side];
      const int for_second = (*pair)[1 - side];
      if (have_met_[first][for_first] || have_met_[second][for_second]) continue;
      *pair = {for_first, first};
      return pairs.push_back({for_second, second});
    }
  }
}

// Of the circle method's rounds that are not yet played, the one whose opponents are nearest in the
// standings.
SwissPairing::Pairs SwissPairing::closest_round_of_round_robin(std::span<const int> standings) const {
  std::vector<int> place(seats_);
  for (int at = 0; at < seats_; ++at) place[standings[at]] = at;
  const int circle = seats_ - 1;
  Pairs closest;
  int least_distance = std::numeric_limits<int>::max();
  for (int turn = 0; turn < circle; ++turn) {
    if (have_met_[turn][circle]) continue;
    Pairs pairs{{turn, circle}};
    for (int step = 1; step < seats_ / 2; ++step)
      pairs.push_back({(turn + step) % circle, (turn - step + circle) % circle});
    int distance = 0;
    for (const auto& [first, second] : pairs) distance += std::abs(place[first] - place[second]);
    if (distance < least_distance) std::tie(least_distance, closest) = std::tie(distance, pairs);
  }
  return closest;
}

}  // namespace beamref
