// The cells that are connected to a square within three steps each way.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "solver/grid.hpp"

namespace beamref::solver {

class Room {
 public:
  static constexpr int radius = 3;
  static constexpr int most_cells = 49;
  static constexpr int most_strips = 56;

  // An unbroken part of one of the room's rows or columns.
  struct Strip {
    Square start;
    Direction direction;  // right or down
    int length;
    int offset;         // of its line from the centre
    bool faces_centre;  // it crosses the centre's own row or column
    int cells_beyond;   // that the centre would lose if its whole line were swept
  };

  Room(Square centre, const Obstacles& closed) : centre_(centre) {
    std::uint64_t open = cells_;
#pragma GCC unroll 7
    for (int row = 0; row <= 2 * radius; ++row) {
      const Square square = square_at(0, std::clamp(y_of(centre) + row - radius, -1, max_side));
      open |= (std::uint64_t{~closed.row(square)} << radius >> Obstacles::column_of(centre) & 0x7f)
              << 8 * row;
    }
#pragma GCC unroll 7
    for (int spread = 0; spread < 7; ++spread)
      cells_ |= (cells_ << 1 | cells_ >> 1 | cells_ << 8 | cells_ >> 8) & open;
  }

  int size() const { return std::popcount(cells_); }
  // From these cells the room may go on.
  int cells_on_rim() const { return std::popcount(cells_ & 0x7f'41'41'41'41'41'7f); }

  template <typename Visit>
  void for_each_strip(Visit visit) const {
    visit_strips(cells_, Direction::right, Direction::down, visit);
    visit_strips(transposed(cells_), Direction::down, Direction::right, visit);
  }

 private:
  static std::uint64_t transposed(std::uint64_t bits) {
    const auto swap = [&](int shift, std::uint64_t mask) {
      const std::uint64_t differing = (bits ^ bits >> shift) & mask;
      bits ^= differing ^ differing << shift;
    };
    swap(7, 0x00aa00aa00aa00aa);
    swap(14, 0x0000cccc0000cccc);
    swap(28, 0x00000000f0f0f0f0);
    return bits;
  }

  template <typename Visit>
  void visit_strips(std::uint64_t cells, Direction along, Direction across, Visit& visit) const {
    static constexpr std::array<std::uint64_t, 7> beyond{0, 0xff, 0xffff, 0, ~0ULL << 40, ~0ULL << 48, 0};
    for (std::uint64_t starts = cells & ~(cells << 1); starts != 0; starts &= starts - 1) {
      const int bit = std::countr_zero(starts);
      const int line = bit / 8 - radius;
      const int place = bit % 8 - radius;
      const int length = std::countr_one(cells >> bit);
      visit(Strip{centre_ + line * step(across) + place * step(along), along, length, std::abs(line),
                  static_cast<unsigned>(-place) < static_cast<unsigned>(length),
                  std::popcount(cells & beyond[bit / 8])});
    }
  }

  Square centre_;
  std::uint64_t cells_ = std::uint64_t{1} << (8 * radius + radius);  // a byte for each row
};

}  // namespace beamref::solver
