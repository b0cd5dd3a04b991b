// Keeps the Beam robots from shutting themselves out. A slide cannot always be undone, and the only way to a
// cell may start from a placing that they never get back to.
#pragma once

#include <optional>
#include <vector>

#include "solver/cell_set.hpp"
#include "solver/traits.hpp"

namespace beamref::solver {

// Follows one game. It watches only three robots on a small board: more have ways enough, and too many
// placings.
class Access {
 public:
  // Notes the cells that a Target could still get to.
  void watch(const Board& board);

  // Whether robots that have moved on to `beams` can still cover all of those cells that they could before.
  bool is_kept(const Beams& beams, Survey& survey);

 private:
  using Cells = CellSet<2>;
  using Trio = std::array<std::uint16_t, 3>;

  void map_placings();
  int& index_of(const Beams& beams);

  std::optional<Board> board_;  // if it is watched
  std::vector<Square> watched_;
  std::vector<Square> squares_;  // those that are not wall
  std::array<std::uint8_t, square_count> number_{};
  std::vector<int> indices_;      // of every placing, in `coverable_`
  std::vector<Cells> coverable_;  // now or later, from each placing that can still come about
};

}  // namespace beamref::solver
