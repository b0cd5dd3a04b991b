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

std::vector<Stage> stages_of(const Board& start, std::span<const Move> moves, int max_turns) {
  std::vector<Stage> stages{{{start, Role::defender, max_turns}}};
  for (const Move move : moves) {
    Problem next = stages.back().problem;
    if (next.board.cleared() || next.turns_left == 0 ||
        !next.board.robots(next.to_move).contains(move.robot)) {
      throw std::invalid_argument("turn " + std::to_string(stages.size()) + " is not a legal move");
    }
    next.board.apply(move);
    stages.push_back({{next.board, opponent(next.to_move), next.turns_left - 1}});
  }
  return stages;
}

void estimate_all(std::vector<Stage>& stages, Budget& budget) {
  constexpr std::int64_t enough_nodes = 200'000;
  Survey survey(stages.front().problem.board);
  for (int turn = 0; turn < std::ssize(stages); ++turn) {
    Stage& stage = stages[turn];
    if (stage.solved) continue;
    budget.lend(1.0 / (stages.size() - turn), [&](Budget& part) {
      Budget capped{enough_nodes, part.deadline};
      const Advice advice = search_tree(stage.problem.board, stage.problem.to_move, survey, capped);
      stage.guess = turn + advice.turns;
      stage.best = advice.move;
    });
  }
}

// From the last position to the first, which is mostly from the easiest to the hardest.
template <typename Share>
void prove_all(std::vector<Stage>& stages, int threads, Budget& budget, Share share_of_turn) {
  for (int turn = std::ssize(stages) - 1; turn >= 0; --turn) {
    Stage& stage = stages[turn];
    if (stage.solved) continue;
    budget.lend(share_of_turn(turn), [&](Budget& part) {
      const Solution solution = deepen(stage.problem, *Prover::create(stage.problem.board, {threads}), part);
      stage.outlook.at_least = std::max(stage.outlook.at_least, turn + solution.at_least);
      stage.outlook.at_most = turn + solution.at_most;
      stage.solved = solution.exact();
      if (stage.solved) stage.best = solution.move;
    });
  }
}

// No move improves the result for its own side, so each position bounds its neighbours.
void share_bounds(std::vector<Stage>& stages) {
  for (std::size_t turn = 0; turn + 1 < stages.size(); ++turn) {
    const bool attacked = stages[turn].problem.to_move == Role::attacker;
    Outlook& shorter = stages[attacked ? turn : turn + 1].outlook;
    Outlook& longer = stages[attacked ? turn + 1 : turn].outlook;
    shorter.at_most = std::min(shorter.at_most, longer.at_most);
    longer.at_least = std::max(longer.at_least, shorter.at_least);
  }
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

std::vector<TurnAnalysis> analyse_game(const Board& start, std::span<const Move> moves,
                                       const AnalysisLimits& limits) {
  std::vector<Stage> stages = stages_of(start, moves, limits.max_turns);
  Budget budget = Budget::of_time(limits.time);
  const auto evenly = [](int turn) { return 1.0 / (turn + 1); };
  budget.lend(0.1, [&](Budget& part) { prove_all(stages, limits.threads, part, evenly); });
  budget.lend(0.3, [&](Budget& part) { estimate_all(stages, part); });
  prove_all(stages, limits.threads, budget, [](int turn) { return turn == 0 ? 1 : 0.4; });
  share_bounds(stages);
  for (Stage& stage : stages) round_guess(stage);
  std::vector<TurnAnalysis> analyses;
  analyses.reserve(moves.size());
  for (std::size_t turn = 0; turn < moves.size(); ++turn) {
    analyses.push_back(judge(stages[turn], stages[turn + 1], moves[turn]));
  }
  return analyses;
}

}  // namespace beamref::solver
