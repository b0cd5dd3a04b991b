// A best-first search on the network's estimates, for positions that are too hard to prove.
#pragma once

#include <vector>

#include "solver/budget.hpp"
#include "solver/network.hpp"
#include "solver/tree.hpp"

namespace beamref::solver {

struct Advice {
  struct Option {
    Move move;
    float turns;  // left after it
    int visits;
  };

  Move move;
  float turns;  // the estimated length of the rest of the game
  std::vector<Option> options;
};

// For boards with one pattern of walls. It keeps what it has learnt of the positions that follow the last.
class TreeSearch {
 public:
  // `noise` blurs which of the first moves look promising. It only weakens a search that cannot judge them
  // all.
  explicit TreeSearch(const Board& board, int noise = 0)
      : noise_(noise), survey_(board), beams_(board), reach_(survey_.corridors) {}
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;

  Survey& survey() { return survey_; }
  void forget() { tree_.clear(); }

  // `board` has robots of both sides. The choice is among `only`, unless that is empty.
  Advice advise(const Board& board, Role to_move, Budget& budget, std::span<const Move> only = {});

 private:
  using Index = Tree::Index;
  using Node = Tree::Node;

  struct Choice {
    int branch;
    float lead;  // over the second best, in turns
  };

  Choice choice_at(const Node& node, Role role);
  void visit(Index index, const Field& field, Role role, int depth, int times);
  void expand(Index index, const Field& field, Role role, std::span<const Push> only, bool is_root);
  void judge_next(Index index, const Field& field, Role role, int depth);
  Node leaf(const Scene& scene, std::uint64_t key);
  int most_promising(const Node& node, Role role);
  void back_up(Node& node, Role role, int visits);

  const Network& network_ = trained_network();
  int noise_;
  Survey survey_;
  Beams beams_;
  Reach reach_;
  Tree tree_;
  Tree spare_;
  std::int64_t work_ = 0;  // positions judged and not yet charged
};

}  // namespace beamref::solver
