#include "solver/analysis.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "solver/solve.hpp"
#include "solver/tree_search.hpp"

namespace beamref::solver {
namespace {

// A position of the game, and what is known of it.
struct Stage {
  Problem problem;
  Outlook outlook;
  std::optional<Move> best;
  float guess = 0;  // at the length of the game, before rounding
  bool solved = false;
};

// For each turn of a game from turn 0, the index of its stage.
using Path = std::vector<std::size_t>;

// The stages are in order of turn, and games that reach the same position on one turn share it.
std::vector<Path> add_stages(std::span<const std::span<const Move>> games, std::vector<Stage>& stages) {
  std::vector<Path> paths(games.size(), Path{0});
  for (std::size_t turn = 0, first = 0; first < stages.size(); ++turn) {
    first = stages.size();
    for (std::size_t game = 0; game < games.size(); ++game) {
      if (turn >= games[game].size()) continue;
      const Move move = games[game][turn];
      Problem next = stages[paths[game].back()].problem;
      if (next.board.cleared() || next.turns_left == 0 ||
          !next.board.robots(next.to_move).contains(move.robot))
        throw std::invalid_argument("turn " + std::to_string(turn + 1) + " is not a legal move");
      next.board.apply(move);
      std::size_t index = first;
      while (index < stages.size() && stages[index].problem.board != next.board) ++index;
      if (index == stages.size())
        stages.push_back({{next.board, opponent(next.to_move), next.turns_left - 1}});
      paths[game].push_back(index);
    }
  }
  return paths;
}

void estimate_all(const Path& path, std::vector<Stage>& stages, Budget& budget) {
  constexpr std::int64_t enough_nodes = 50'000;
  TreeSearch search(stages.front().problem.board);
  for (int turn = 0; turn < std::ssize(path); ++turn) {
    Stage& stage = stages[path[turn]];
    if (stage.solved || stage.best) continue;
    budget.lend(1.0 / (path.size() - turn), [&](Budget& part) {
      Budget capped{enough_nodes, part.deadline};
      const Advice advice = search.advise(stage.problem.board, stage.problem.to_move, capped);
      stage.guess = turn + advice.turns;
      stage.best = advice.move;
    });
  }
}

// From the last position to the first, which is mostly from the easiest to the hardest.
template <typename Share>
void prove_all(const Path& path, std::vector<Stage>& stages, int threads, Budget& budget,
               Share share_of_turn) {
  for (int turn = std::ssize(path) - 1; turn >= 0; --turn) {
    Stage& stage = stages[path[turn]];
    if (stage.solved) continue;
    budget.lend(share_of_turn(turn), [&](Budget& part) {
      const Solution solution = deepen(stage.problem, *Prover::create(stage.problem.board, {threads}), part);
      stage.outlook.at_least = std::max(stage.outlook.at_least, turn + solution.at_least);
      stage.outlook.at_most = std::min(stage.outlook.at_most, turn + solution.at_most);
      stage.solved = solution.exact();
      if (stage.solved) stage.best = solution.move;
    });
  }
}

void search_game(const Path& path, std::vector<Stage>& stages, int threads, Budget& budget) {
  const auto evenly = [](int turn) { return 1.0 / (turn + 1); };
  budget.lend(0.1, [&](Budget& part) { prove_all(path, stages, threads, part, evenly); });
  budget.lend(0.3, [&](Budget& part) { estimate_all(path, stages, part); });
  prove_all(path, stages, threads, budget, [](int turn) { return turn == 0 ? 1 : 0.4; });
}

// No move improves the result for its own side, so each position bounds its neighbours.
// Returns whether that told anything new.
bool share_bounds(const Path& path, std::vector<Stage>& stages) {
  bool has_changed = false;
  for (std::size_t turn = 0; turn + 1 < path.size(); ++turn) {
    const bool attacked = stages[path[turn]].problem.to_move == Role::attacker;
    Outlook& shorter = stages[path[attacked ? turn : turn + 1]].outlook;
    Outlook& longer = stages[path[attacked ? turn + 1 : turn]].outlook;
    has_changed = has_changed || longer.at_most < shorter.at_most || shorter.at_least > longer.at_least;
    shorter.at_most = std::min(shorter.at_most, longer.at_most);
    longer.at_least = std::max(longer.at_least, shorter.at_least);
  }
  return has_changed;
}

// The board can only be cleared on an even turn.
void round_guess(Stage& stage) {
  Outlook& outlook = stage.outlook;
  stage.guess = std::clamp<float>(stage.guess, outlook.at_least, outlook.at_most);
  outlook.estimate = std::clamp<int>(2 * std::lround(stage.guess / 2), outlook.at_least, outlook.at_most);
}

TurnAnalysis judge(const Stage& before, const Stage& after, Move played) {
  constexpr float noise = 2;  // turns, by which the guesses of a well played game waver
  const int sign = before.problem.to_move == Role::attacker ? 1 : -1;
  const int lost = sign * (after.outlook.estimate - before.outlook.estimate);
  TurnAnalysis analysis{before.outlook, after.outlook};
  analysis.proven = before.outlook.exact() && after.outlook.exact() && (lost == 0 || before.solved);
  const bool clear = analysis.proven || sign * (after.guess - before.guess) >= noise;
  if (lost > 0 && clear && before.best && before.best != played) {
    analysis.given_away = lost;
    analysis.better = before.best;
  }
  return analysis;
}

}  // namespace

std::vector<std::vector<TurnAnalysis>> analyse_games(const Board& start,
                                                     std::span<const std::span<const Move>> games,
                                                     const AnalysisLimits& limits) {
  std::vector<Stage> stages{{{start, Role::defender, limits.max_turns}}};
  const std::vector<Path> paths = add_stages(games, stages);
  for (Stage& stage : stages) stage.outlook.at_most = limits.max_turns;
  Budget budget = Budget::of_time(limits.time);
  // Each game has a share of its own, or a long one that cannot be proven would starve the others.
  for (std::size_t game = 0; game < paths.size(); ++game) {
    budget.lend(1.0 / static_cast<double>(paths.size() - game),
                [&](Budget& part) { search_game(paths[game], stages, limits.threads, part); });
  }
  while (std::ranges::any_of(paths, [&](const Path& path) { return share_bounds(path, stages); })) continue;
  for (Stage& stage : stages) round_guess(stage);
  std::vector<std::vector<TurnAnalysis>> analyses(games.size());
  for (std::size_t game = 0; game < games.size(); ++game) {
    const Path& path = paths[game];
    for (std::size_t turn = 0; turn < games[game].size(); ++turn)
      analyses[game].push_back(judge(stages[path[turn]], stages[path[turn + 1]], games[game][turn]));
  }
  return analyses;
}

std::vector<TurnAnalysis> analyse_game(const Board& start, std::span<const Move> moves,
                                       const AnalysisLimits& limits) {
  return analyse_games(start, {&moves, 1}, limits).front();
}

}  // namespace beamref::solver
