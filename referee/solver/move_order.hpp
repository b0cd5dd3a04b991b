// Lists of moves that are tried best first, and what a search learns about which are best.
#pragma once

#include <algorithm>

#include "solver/grid.hpp"

namespace beamref::solver {

inline constexpr int hint_rank = 10'000;
inline constexpr int kill_rank = 5'000;
inline constexpr int threat_rank = 1'000;
inline constexpr int pass_rank = 1'000;
inline constexpr int cut_rank = 200;
inline constexpr int exposed_rank = -2'000;
inline constexpr int deferred_rank = -1'000'000;

struct RankedMove {
  Push push;
  std::uint16_t history_slot;
  int rank;
};

template <typename Choice>
class MoveList {
 public:
  Choice& add() { return choices_[size_++]; }
  int size() const { return size_; }
  Choice& operator[](int index) { return choices_[index]; }
  Choice* begin() { return choices_.data(); }
  Choice* end() { return begin() + size_; }

  // Most lists are left after a move or two, so sorting all of one would be wasted.
  void bring_best_to(int index) {
    int best = index;
    for (int other = index + 1; other < size_; ++other) {
      if (choices_[other].rank > choices_[best].rank) best = other;
    }
    if (best != index) std::swap(choices_[index], choices_[best]);
  }

 private:
  std::array<Choice, 4 * max_robot_id + 1> choices_;
  int size_ = 0;
};

enum class Occasion : std::uint8_t { attack, flight, rest };

// A running average of how often each move worked.
class MoveHistory {
 public:
  void rank(RankedMove& move, Occasion occasion) const {
    move.history_slot = move.push.code * 3 + static_cast<int>(occasion);
    move.rank += merits_[move.history_slot];
  }

  void learn(const RankedMove& move, bool worked, int weight) {
    std::int16_t& merit = merits_[move.history_slot];
    merit += ((worked ? 1000 : -1000) - merit) * std::min(weight, 64) / 512;
  }

 private:
  std::array<std::int16_t, square_count * 4 * 3> merits_{};
};

}  // namespace beamref::solver
