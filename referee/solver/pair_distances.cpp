#include "solver/pair_distances.hpp"

#include <algorithm>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_bytes = std::size_t{64} << 20;

}  // namespace

PairDistances::PairDistances(const Board& board) : walls_(walls_of(board)) {
  for (Square square = square_at(0, 0); square < square_at(0, board.height()); ++square) {
    if (board.at(square) == Cell::wall) continue;
    number_[square] = squares_.size();
    squares_.push_back(square);
  }
  tables_.resize(squares_.size());
}

int PairDistances::moves_to_cover(Square square, const Beams& beams) {
  const auto squares = beams.squares();
  if (squares.size() < 2) return out_of_reach;
  Table& table = tables_[number_[square]];
  if (table.moves.empty()) start(table, square);
  for (;; deepen(table)) {
    std::uint8_t moves = out_of_reach;
    for (std::size_t one = 1; one < squares.size(); ++one) {
      for (const Square other : squares.first(one))
        moves = std::min(moves, table.moves[placing(squares[one], other)]);
    }
    if (moves < out_of_reach || table.depth == out_of_reach - 1) return moves;
  }
}

void PairDistances::start(Table& table, Square goal) {
  if (bytes_held_ > most_bytes) {
    for (Table& held : tables_) held = {};
    bytes_held_ = 0;
  }
  table.moves.assign(squares_.size() * squares_.size(), out_of_reach);
  bytes_held_ += table.moves.size();
  for (const Square partner : squares_) {
    for (const Direction back : all_directions) reach_line(table, goal, back, partner);
  }
}

void PairDistances::deepen(Table& table) const {
  ++table.depth;
  for (const auto& pair : std::exchange(table.frontier, {})) {
    for (const int mover : {0, 1}) {
      const Square end = pair[mover];
      const Square partner = pair[1 - mover];
      for (const Direction back : all_directions) {
        const Square ahead = end - step(back);
        if (ahead == partner || walls_.run(end, reverse(back)) == 0) reach_line(table, end, back, partner);
      }
    }
  }
}

// Adds the placings with one robot on `partner` and the other on the line behind `end`.
void PairDistances::reach_line(Table& table, Square end, Direction back, Square partner) const {
  Square square = end + step(back);
  for (int left = walls_.run(end, back); left > 0 && square != partner; --left, square += step(back)) {
    std::uint8_t& known = table.moves[placing(partner, square)];
    if (known != out_of_reach) continue;
    known = table.moves[placing(square, partner)] = table.depth;
    table.frontier.push_back({static_cast<std::uint16_t>(square), static_cast<std::uint16_t>(partner)});
  }
}

}  // namespace beamref::solver
