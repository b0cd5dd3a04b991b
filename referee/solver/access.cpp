#include "solver/access.hpp"

#include <algorithm>

#include "solver/arena.hpp"

namespace beamref::solver {
namespace {

constexpr int unseen = -1;

}  // namespace

void Access::watch(const Board& board) {
  if (board.robots(Role::attacker).size() != std::ssize(Trio()) ||
      board.width() * board.height() > Cells::capacity)
    return;
  board_ = board;
  watched_ = arena_squares(board);
}

bool Access::is_kept(const Beams& beams, Survey& survey) {
  const auto is_easy = [&](Square square) {
    return survey.pair_distances.moves_to_cover(square, beams) < PairDistances::out_of_reach;
  };
  if (!board_ || (coverable_.empty() && std::ranges::all_of(watched_, is_easy))) return true;
  if (coverable_.empty()) map_placings();
  const Cells lost = coverable_[index_of(Beams(*board_))] - coverable_[index_of(beams)];
  return std::ranges::none_of(watched_,
                              [&](Square square) { return (lost & Cells::only(number_[square])).any(); });
}

int& Access::index_of(const Beams& beams) {
  std::array<int, 3> cells{};
  std::ranges::transform(beams.squares(), cells.begin(), [&](Square square) { return number_[square]; });
  const auto [low, high] = std::ranges::minmax(cells);
  const int middle = cells[0] + cells[1] + cells[2] - low - high;
  return indices_[high * (high - 1) * (high - 2) / 6 + middle * (middle - 1) / 2 + low];
}

void Access::map_placings() {
  for (Square square = square_at(0, 0); square < square_at(0, board_->height()); ++square) {
    if (board_->at(square) == Cell::wall) continue;
    number_[square] = squares_.size();
    squares_.push_back(square);
  }
  const Field field(*board_);
  Beams beams(*board_);
  std::vector<Cells> in_line(squares_.size());
  for (const Square one : squares_) {
    for (const Square other : squares_)
      in_line[number_[one]] |= beams.in_line(one, other) ? Cells::only(number_[other]) : Cells{};
  }

  indices_.assign(squares_.size() * squares_.size() * squares_.size() / 6, unseen);
  std::vector<Trio> placings;
  const auto reach = [&] {
    int& index = index_of(beams);
    if (index == unseen) {
      index = std::ssize(placings);
      const Trio& trio =
          placings.emplace_back(Trio{beams.squares()[0], beams.squares()[1], beams.squares()[2]});
      coverable_.push_back(in_line[number_[trio[0]]] | in_line[number_[trio[1]]] | in_line[number_[trio[2]]]);
    }
    return index;
  };
  std::vector<std::array<int, 2>> steps;
  for (int from = reach(); from < std::ssize(placings); ++from) {
    for (const int beam : {0, 1, 2}) beams.move(beam, placings[from][beam]);
    for_each_play(field, beams, Role::attacker, [&](Play play) {
      const int beam = beams.index_of(play.from);
      beams.move(beam, play.to);
      steps.push_back({from, reach()});
      beams.move(beam, play.from);
    });
  }
  for (bool grew = true; grew;) {
    grew = false;
    std::ranges::reverse(steps);
    for (const auto [from, to] : steps) {
      grew |= (coverable_[to] - coverable_[from]).any();
      coverable_[from] |= coverable_[to];
    }
  }
}

}  // namespace beamref::solver
