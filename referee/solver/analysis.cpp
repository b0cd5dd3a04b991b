#include "solver/analysis.hpp"

#include <algorithm>
#include <stdexcept>

#include "solver/solve.hpp"

namespace beamref {
namespace {

// A position of the game, and what is known of it.
struct Stage {
  Problem problem;
  Outlook outlook;
  std::optional<Move> best;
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

// No move improves the result for its own side, so each position bounds its neighbours.
void share_bounds(std::vector<Stage>& stages) {
  const auto share = [&](std::size_t turn) {
    const bool attacked = stages[turn].problem.to_move == Role::attacker;
    Outlook& shorter = stages[attacked ? turn : turn + 1].outlook;
    Outlook& longer = stages[attacked ? turn + 1 : turn].outlook;
    shorter.at_most = std::min(shorter.at_most, longer.at_most);
    longer.at_least = std::max(longer.at_least, shorter.at_least);
  };
  for (std::size_t turn = 0; turn + 1 < stages.size(); ++turn) share(turn);
}

TurnAnalysis judge(const Stage& before, const Stage& after, Move played) {
  TurnAnalysis analysis{before.outlook, after.outlook};
  analysis.proven = before.outlook.exact() && after.outlook.exact();
  const int longer = after.outlook.estimate - before.outlook.estimate;
  const int lost = before.problem.to_move == Role::attacker ? longer : -longer;
  if (lost > 0 && before.best && before.best != played) {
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
  for (int turn = std::ssize(moves); turn >= 0; --turn) {
    Stage& stage = stages[turn];
    budget.lend(std::min(100, 1 + 200 / (turn + 1)), [&](Budget& part) {
      const auto prover = Prover::create(stage.problem.board, {.threads = limits.threads});
      const Solution solution = deepen(stage.problem, *prover, part);
      stage.outlook = {turn + solution.at_least, turn + solution.at_most};
      stage.best = solution.move;
    });
  }
  share_bounds(stages);
  for (Stage& stage : stages) {
    stage.outlook.estimate = std::clamp<int>(moves.size(), stage.outlook.at_least, stage.outlook.at_most);
  }
  std::vector<TurnAnalysis> analyses;
  for (std::size_t turn = 0; turn < moves.size(); ++turn) {
    analyses.push_back(judge(stages[turn], stages[turn + 1], moves[turn]));
  }
  return analyses;
}

}  // namespace beamref
