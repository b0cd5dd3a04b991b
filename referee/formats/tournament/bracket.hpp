// Who meets whom in a knockout. Bots are numbered by seed, from 0 for the best.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace beamref {

enum class TieRule : std::uint8_t { bye, points, extra_set, turns, seed };

constexpr std::string_view name_of(TieRule rule) {
  constexpr std::array<std::string_view, 5> names{"bye", "points", "extra set", "turns", "seed"};
  return names[static_cast<int>(rule)];
}

struct Tie {
  std::array<std::optional<int>, 2> bots;  // in the first round none is a bye, and later one not yet known
  std::optional<int> winner;
  TieRule decided_by = TieRule::points;
};

class Bracket {
 public:
  // The best two seeds can meet only in the final, the best four in the semi-finals, and so on. The best get
  // byes.
  explicit Bracket(int bots);

  // From the first to the final. The winners of ties 2N and 2N + 1 meet in the next round's tie N.
  const std::vector<std::vector<Tie>>& rounds() const { return rounds_; }
  std::optional<int> champion() const { return rounds_.back().front().winner; }
  // "Final", "Semi-finals", "Quarter-finals", "Round of 16", ...
  std::string round_name(int round) const;

  void decide(int round, int tie, int winner, TieRule rule);

 private:
  std::vector<std::vector<Tie>> rounds_;
};

}  // namespace beamref
