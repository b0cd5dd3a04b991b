#include "solver/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_nodes = 1'000'000;
constexpr int most_depth = 100;

// Below the root, a move is dropped if it has this many better ones, or this handicap.
constexpr std::size_t most_branches = 16;
constexpr float hopeless_handicap = 7;
// A move with less is judged as soon as its position is expanded.
constexpr float slight_handicap = 2.5F;
// The turns by which a move is expected to be worse than the best, for each unit of handicap.
constexpr float turns_per_handicap = 0.8F;
constexpr float first_margin = 1.0F;
// These are in turns, and shrink as a move is visited.
constexpr float curiosity = 2.5F;  // in its favour, when choosing where to look
constexpr float prejudice = 0.5F;  // against it for each unit of handicap, likewise
constexpr float caution = 3;       // against it, when choosing what to play
constexpr float final_prejudice = 0.3F;
// How far a node's value leans from its best child's towards the mean, since the best is partly luck.
constexpr float doubt = 0.25F;
constexpr int batch_divisor = 5;
constexpr float own_weight = 0.5F;
constexpr float defender_curiosity = 1.0F;

float gain(const Tree::Node& child, Role mover) {
  return mover == Role::defender ? child.turns : -child.turns;
}

// A node that has been visited often is visited several times in a row, which saves the way down to it.
int batch_for(const Tree::Node& node) { return std::min<int>(1 + node.visits / batch_divisor, 32); }

std::uint64_t key_of(const Field& field, Role to_move) {
  return to_move == Role::attacker ? ~field.key() : field.key();
}

}  // namespace

Advice TreeSearch::advise(const Board& board, Role to_move, Budget& budget, std::span<const Move> only) {
  const Field field(board);
  const std::uint64_t key = key_of(field, to_move);
  beams_ = Beams(board);
  tree_.move_root(key, spare_);
  reach_.measure(beams_);
  const Index root = tree_.size() > 0 ? 0 : tree_.add(leaf({field, beams_, reach_, to_move}, key));
  std::vector<Push> pushes;
  for (const Move move : only) pushes.emplace_back(board.square_of(move.robot), move.direction);
  expand(root, field, to_move, pushes, true);
  do {
    judge_next(root, field, to_move, 0);
    budget.nodes -= std::exchange(work_, 0);
  } while (tree_[root].judged_count < tree_[root].branch_count && !budget.spent());
  ++tree_[root].visits;
  back_up(tree_[root], to_move);
  while (!tree_[root].settled && !budget.spent() && tree_.size() < most_nodes) {
    visit(root, field, to_move, 0, std::min<std::int64_t>(batch_for(tree_[root]), 1 + budget.nodes / 2));
    budget.nodes -= std::max<std::int64_t>(std::exchange(work_, 0), 1);
  }

  Advice advice{.turns = tree_[root].turns};
  float best_merit = -INFINITY;
  for (const Tree::Branch& branch : tree_.branches(tree_[root]).first(tree_[root].judged_count)) {
    const Node& child = tree_[branch.node];
    const Move move = branch.play.push().on(board);
    advice.options.push_back({move, child.turns, static_cast<int>(child.visits)});
    const float risk =
        child.settled ? 0 : (caution + final_prejudice * branch.handicap) / std::sqrt(child.visits + 1.0F);
    const float merit = gain(child, to_move) - risk;
    if (merit > best_merit) std::tie(advice.move, best_merit) = std::pair(move, merit);
  }
  return advice;
}

// Grows the tree below a node at up to `times` places.
void TreeSearch::visit(Index index, const Field& field, Role role, int depth, int times) {
  while (times > 0 && !tree_[index].settled) {
    int visits = 1;
    if (tree_[index].branch_count == 0) {
      reach_.measure(beams_);
      expand(index, field, role, {}, false);
      for (const Tree::Branch& branch : tree_.branches(tree_[index])) {
        if (branch.handicap <= slight_handicap) judge_next(index, field, role, depth);
      }
    } else if (const int chosen = most_promising(tree_[index], role); chosen == tree_[index].judged_count) {
      reach_.measure(beams_);
      judge_next(index, field, role, depth);
    } else if (chosen >= 0) {
      const Tree::Branch branch = tree_.branches(tree_[index])[chosen];
      visits = std::min(times, batch_for(tree_[branch.node]));
      with_play(field, beams_, role, branch.play,
                [&](const Field& next) { visit(branch.node, next, opponent(role), depth + 1, visits); });
    }
    times -= visits;
    tree_[index].visits += visits;
    back_up(tree_[index], role);
    tree_[index].settled |= depth == most_depth;
  }
}

// Lists the moves, the most promising first. `reach_` is measured.
void TreeSearch::expand(Index index, const Field& field, Role role, std::span<const Push> only,
                        bool is_root) {
  std::array<DescribedPlay, most_plays> described;
  std::span<DescribedPlay> plays = describe_plays({field, beams_, reach_, role}, described);
  const auto is_barred = [&](const DescribedPlay& one) {
    return std::ranges::count(only, one.play.push()) == 0;
  };
  if (!only.empty() && !std::ranges::all_of(plays, is_barred))
    plays = {plays.begin(), std::remove_if(plays.begin(), plays.end(), is_barred)};
  std::array<float, most_plays> promises;
  rate_plays(network_, role, plays, promises);
  Random random(field.key());
  for (float& promise : std::span(promises).first(is_root ? plays.size() : 0))
    promise += noise_ * random.fraction();
  const float best = std::ranges::max(std::span(promises).first(plays.size()));

  std::array<Tree::Branch, most_plays> branches;
  const std::size_t room = is_root ? plays.size() : most_branches;
  std::size_t count = 0;
  for (std::size_t play = 0; play < plays.size(); ++play) {
    const float handicap = best - promises[play];
    if (!is_root && handicap > hopeless_handicap) continue;
    std::size_t place = count;
    for (; place > 0 && branches[place - 1].handicap > handicap; --place)
      branches[place] = branches[place - 1];
    branches[place] = {plays[play].play, handicap, Tree::none};
    count = std::min(count + 1, room);
  }
  tree_.set_branches(index, std::span(branches).first(count));
  tree_[index].judged_count = 0;
}

// `reach_` is measured, though it may since have supposed a move.
void TreeSearch::judge_next(Index index, const Field& field, Role role, int depth) {
  Tree::Branch& branch = tree_.branches(tree_[index])[tree_[index].judged_count++];
  with_play(field, beams_, role, branch.play, [&](const Field& next) {
    const std::uint64_t key = key_of(next, opponent(role)) + depth + 1;
    branch.node = tree_.find(key);
    if (branch.node != Tree::none) return;
    if (role == Role::attacker) reach_.suppose(branch.play.from, branch.play.to);
    branch.node = tree_.add(leaf({next, beams_, reach_, opponent(role)}, key));
    ++work_;
  });
}

Tree::Node TreeSearch::leaf(const Scene& scene, std::uint64_t key) {
  const auto targets = scene.field.targets();
  if (targets.empty()) return {.key = key, .settled = true};
  const bool attacking = scene.to_move == Role::attacker;
  if (attacking && targets.size() == 1 && beams_.cover(targets[0]))
    return {.key = key, .estimate = 1, .turns = 1, .settled = true};
  const float turns = std::max(turns_left(network_, scene, survey_.pair_distances), attacking ? 3.0F : 2.0F);
  return {key, turns, turns};
}

// The number of a branch, which may be the first that is not judged. -1 if all were settled by another way.
int TreeSearch::most_promising(const Node& node, Role role) {
  const auto branches = tree_.branches(node);
  const float bonus = curiosity * (role == Role::defender ? defender_curiosity : 1) *
                      std::sqrt(std::sqrt(static_cast<float>(node.visits)));
  int best = -1;
  float best_merit = -INFINITY;
  float best_gain = -INFINITY;
  for (int number = 0; number < node.judged_count; ++number) {
    const Node& child = tree_[branches[number].node];
    best_gain = std::max(best_gain, gain(child, role));
    const float merit =
        gain(child, role) + (bonus - prejudice * branches[number].handicap) / std::sqrt(child.visits + 1.0F);
    if (!child.settled && merit > best_merit) std::tie(best, best_merit) = std::pair(number, merit);
  }
  if (node.judged_count == node.branch_count) return best;
  const float hope =
      best_gain + bonus - first_margin - turns_per_handicap * branches[node.judged_count].handicap;
  return hope > best_merit ? node.judged_count : best;
}

void TreeSearch::back_up(Node& node, Role role) {
  const auto branches = tree_.branches(node).first(node.judged_count);
  const Node* best = &tree_[branches.front().node];
  bool all_settled = node.judged_count == node.branch_count;
  float weighted = 0;
  float weight = 0;
  for (const Tree::Branch& branch : branches) {
    const Node& child = tree_[branch.node];
    if (gain(child, role) > gain(*best, role)) best = &child;
    all_settled &= child.settled;
    weighted += child.turns * child.visits;
    weight += child.visits;
  }
  // No move can beat a clearance within the next two.
  node.settled = all_settled || (role == Role::attacker && best->settled && best->turns <= 2);
  const float mean = (weighted + best->turns) / (weight + 1);
  const float searched = 1 + (best->settled ? best->turns : best->turns + (mean - best->turns) * doubt);
  node.turns = node.settled ? searched
                            : searched + (node.estimate - searched) * own_weight / (node.visits + own_weight);
}

}  // namespace beamref::solver
