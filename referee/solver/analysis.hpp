// How far from perfect each move of a played game was.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "game/board.hpp"

namespace beamref::solver {

// The length of the whole game, in turns from its start, if both sides play perfectly from some position on.
struct Outlook {
  int at_least = 0;  // proven
  int at_most = 0;   // proven; the turn limit if nothing better is
  int estimate = 0;  // within the bounds, and only a guess unless they meet

  bool exact() const { return at_least == at_most; }
};

struct TurnAnalysis {
  Outlook before;
  Outlook after;
  // The turns that the move cost its side. Unless `proven`, this and `better` are estimates.
  int given_away = 0;
  bool proven = false;
  std::optional<Move> better;  // present exactly when given_away > 0
};

struct AnalysisLimits {
  int max_turns = default_max_turns;
  std::chrono::nanoseconds time = std::chrono::seconds(10);  // in all
  int threads = 1;
};

// Games from one start. A position that they share is searched once, and what is proven in one bounds the
// others.
std::vector<std::vector<TurnAnalysis>> analyse_games(const Board& start,
                                                     std::span<const std::span<const Move>> games,
                                                     const AnalysisLimits& limits);

// One entry for each of `moves`, the first being the defender's. The game need not be finished.
// Throws std::invalid_argument if a move is illegal or comes after the game's end.
std::vector<TurnAnalysis> analyse_game(const Board& start, std::span<const Move> moves,
                                       const AnalysisLimits& limits);

}  // namespace beamref::solver
