#include "solver/pair_distances.hpp"

#include <algorithm>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_bytes = std::size_t{192} << 20;

}  // namespace

PairDistances::PairDistances(const Board& board, const Corridors& corridors)
    : corridors_(corridors), walls_(walls_of(board)) {
  for (Square square = square_at(0, 0); square < square_at(0, board.height()); ++square) {
    if (board.at(square) == Cell::wall) continue;
    number_[square] = squares_.size();
    squares_.push_back(square);
  }
  tables_.resize(squares_.size());
}

int PairDistances::moves_alone(Square from, Square goal) const {
  const Corridors::Distances distances = corridors_.from(from);
  return std::min({distances.to(corridors_.along(goal, Direction::left)),
                   distances.to(corridors_.along(goal, Direction::up)), out_of_reach});
}

int PairDistances::moves_to_cover(Square square, const Beams& beams) {
  const auto squares = beams.squares();
  int moves = out_of_reach;
  for (const Square beam : squares) moves = std::min(moves, moves_alone(beam, square));
  if (moves <= 1) return moves;
  Table& table = tables_[number_[square]];
  if (table.alone.empty()) start(table, square);
  for (;; deepen(table)) {
    for (std::size_t one = 1; one < squares.size(); ++one) {
      for (const Square other : squares.first(one))
        moves = std::min<int>(moves, table.together[placing(squares[one], other)]);
    }
    if (moves <= table.depth + 1) return moves;
  }
}

void PairDistances::start(Table& table, Square goal) {
  if (bytes_held_ > most_bytes) {
    for (Table& held : tables_) held = {};
    bytes_held_ = 0;
  }
  table.alone.resize(square_count);
  for (const Square square : squares_) table.alone[square] = moves_alone(square, goal);
  table.together.assign(squares_.size() * squares_.size() / 2, out_of_reach);
  bytes_held_ += table.together.size();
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
  // One robot stops the other, which then goes on alone.
  for (const Square end : squares_) {
    if (table.alone[end] != table.depth - 1) continue;
    for (const Direction back : all_directions) {
      if (walls_.run(end, reverse(back)) > 0) reach_line(table, end, back, end - step(back));
    }
  }
}

// Adds the placings with one robot on `partner` and the other on the line behind `end`.
void PairDistances::reach_line(Table& table, Square end, Direction back, Square partner) const {
  if (table.alone[partner] <= table.depth) return;
  Square square = end + step(back);
  for (int left = walls_.run(end, back); left > 0 && square != partner; --left, square += step(back)) {
    if (table.alone[square] <= table.depth) continue;
    std::uint8_t& known = table.together[placing(partner, square)];
    if (known != out_of_reach) continue;
    known = table.depth;
    table.frontier.push_back({static_cast<std::uint16_t>(square), static_cast<std::uint16_t>(partner)});
  }
}

}  // namespace beamref::solver
