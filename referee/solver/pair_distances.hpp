// How far off a shot is at a square that a lone Beam robot reaches late or never, so that it may take a
// second robot to stop the first in the right place.
#pragma once

#include <vector>

#include "solver/corridors.hpp"

namespace beamref::solver {

class PairDistances {
 public:
  static constexpr int out_of_reach = 30;

  PairDistances(const Board& board, const Corridors& corridors);

  // The moves that the best one or two of `beams` need to cover `square`, if the others keep out of the way.
  int moves_to_cover(Square square, const Beams& beams);

 private:
  // A breadth-first search backwards from one square, over the placings of two robots that are quicker
  // together than either is alone. It goes only as deep as it has been asked to.
  struct Table {
    std::vector<std::uint8_t> alone;     // by square
    std::vector<std::uint8_t> together;  // by placing
    std::vector<std::array<std::uint16_t, 2>> frontier;
    int depth = 0;
  };

  int moves_alone(Square from, Square goal) const;
  void start(Table& table, Square goal);
  void deepen(Table& table) const;
  void reach_line(Table& table, Square end, Direction back, Square partner) const;
  int placing(Square one, Square other) const {
    const int high = std::max(number_[one], number_[other]);
    return high * (high - 1) / 2 + std::min(number_[one], number_[other]);
  }

  const Corridors& corridors_;
  Obstacles walls_;
  std::vector<std::uint16_t> squares_;  // those that are not wall
  std::array<std::uint16_t, square_count> number_{};
  std::vector<Table> tables_;  // by square
  std::size_t bytes_held_ = 0;
};

}  // namespace beamref::solver
