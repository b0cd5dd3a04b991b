// The open cells that are connected to a Target.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "solver/field.hpp"

namespace beamref::solver {

using Rows = std::array<std::uint32_t, row_stride>;

// Floor, and the cells under Targets.
inline Rows open_cells(const Field& field, int height) {
  Rows open{};
  for (int y = 0; y < height; ++y) open[y + 1] = ~field.closed().row(square_at(0, y));
  for (const Square target : field.targets())
    open[Obstacles::row_of(target)] |= 1U << Obstacles::column_of(target);
  return open;
}

// Sweeps down and up until nothing more is reached.
inline void flood(Rows& area, const Rows& open, int row) {
  int first = row;
  int last = row;
  const auto spread = [&](int y, bool again) {
    const std::uint32_t seeds = (area[y] | area[y - 1] | area[y + 1]) & open[y];
    if (seeds == area[y] && !again) return false;
    std::uint32_t cells = seeds | (((open[y] + seeds) ^ open[y]) & open[y]);
    std::uint32_t lanes = open[y];
    for (int shift = 1; shift < 32; shift *= 2) {
      cells |= lanes & cells >> shift;
      lanes &= lanes >> shift;
    }
    area[y] = cells;
    first = std::min(first, y);
    last = std::max(last, y);
    return true;
  };
  for (bool grew = spread(row, true); grew;) {
    grew = false;
    for (int y = std::max(first - 1, 1); y <= std::min(last + 1, max_side); ++y) grew |= spread(y, false);
    for (int y = last - 1; y >= std::max(first - 1, 1); --y) grew |= spread(y, false);
  }
}

inline Rows area_around(Square square, const Rows& open) {
  Rows area{};
  area[Obstacles::row_of(square)] = 1U << Obstacles::column_of(square);
  flood(area, open, Obstacles::row_of(square));
  return area;
}

inline int cells_in(const Rows& area) {
  int cells = 0;
  for (const std::uint32_t row : area) cells += row != 0 ? std::popcount(row) : 0;
  return cells;
}

}  // namespace beamref::solver
