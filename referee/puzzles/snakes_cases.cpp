#include <algorithm>

#include "puzzles/puzzle.hpp"
#include "puzzles/snakes.hpp"

namespace beamref {
namespace {

enum Slip : std::uint8_t { none, optional_snakes, optional_ladders, snakes_avoided, slip_count };

// As in the original, no two ends share a square. Starts come in runs, since only a run can block the way.
Jumps random_jumps(int ladders, int snakes, Random& random) {
  Jumps jumps{};
  std::array<bool, last_square + 1> taken{};
  int from = 0;
  for (int placed = 0; placed < ladders + snakes;) {
    from = random.below(3) > 0 && from > 1 && from < last_square - 1 ? from + 1
                                                                     : random.between(2, last_square - 1);
    const int to = random.between(2, last_square - 1);
    if (taken[from] || taken[to] || (placed < ladders ? to <= from : to >= from)) continue;
    taken[from] = taken[to] = true;
    jumps[from] = to;
    ++placed;
  }
  return jumps;
}

Outcomes with_slip(const Jumps& jumps, Slip slip) {
  return [&jumps, slip](int square) {
    std::vector<int> ends = by_the_rules(jumps)(square);
    if ((slip == optional_snakes && ends[0] < square) || (slip == optional_ladders && ends[0] > square))
      ends.push_back(square);
    if (slip == snakes_avoided && ends[0] < square) ends.clear();
    return ends;
  };
}

std::string input_text(const Jumps& jumps, int ladders, int snakes) {
  std::string text = fmt::format("{} {}\n", ladders, snakes);
  for (const bool goes_up : {true, false}) {
    for (int from = 2; from < last_square; ++from) {
      if (jumps[from] != 0 && (jumps[from] > from) == goes_up)
        text += fmt::format("{} {}\n", from, jumps[from]);
    }
  }
  return text;
}

}  // namespace

std::string make_snakes_case(int index, Random& random) {
  const auto slip = static_cast<Slip>(index % slip_count);
  for (int attempt = 0;; ++attempt) {
    const int most = std::min(15, 1 + index / 2 + attempt / 100);
    const int ladders = random.between(1, most);
    const int snakes = random.between(1, most);
    const Jumps jumps = random_jumps(ladders, snakes, random);
    const std::size_t rolls = shortest_route(by_the_rules(jumps)).size();
    if (rolls > 0 && (slip == none || shortest_route(with_slip(jumps, slip)).size() != rolls))
      return input_text(jumps, ladders, snakes);
  }
}

}  // namespace beamref
