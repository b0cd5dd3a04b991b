// Pairs neighbours in the standings, round after round. No two bots meet twice, and no bot has two byes.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace beamref {

struct SwissRound {
  std::vector<std::array<int, 2>> pairs;
  std::optional<int> bye;
};

class SwissPairing {
 public:
  // After this many, everyone has met.
  static int most_rounds(int bots) { return bots - 1 + bots % 2; }

  SwissPairing(int bots, int rounds);

  // `standings` has every bot, best first.
  SwissRound next_round(std::vector<int> standings);

 private:
  using Pairs = std::vector<std::array<int, 2>>;

  Pairs pair_neighbours(std::vector<int> waiting) const;
  void pair_by_exchange(int first, int second, Pairs& pairs) const;
  Pairs closest_round_of_round_robin(std::span<const int> standings) const;

  int bots_;
  int seats_;  // in an odd field, the bye is an opponent with the number `bots_`
  int rounds_;
  std::vector<std::vector<bool>> have_met_;
};

}  // namespace beamref
