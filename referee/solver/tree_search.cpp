#include "solver/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace beamref::solver {
namespace {

constexpr std::size_t most_nodes = 1'000'000;
constexpr int most_depth = 100;

// A move's handicap is how far its promise is below the best. Below the root, a move is dropped if it has
// this many better ones, or this handicap.
constexpr std::size_t most_branches = 16;
constexpr float hopeless_handicap = 7;
// A move with less is judged as soon as its position is expanded.
constexpr float slight_handicap = 0.9F;
// One that is not judged yet is expected to be this many turns worse than the best for each unit of handicap,
// less a benefit of the doubt.
constexpr float turns_per_handicap = 1.2F;
constexpr float benefit_of_the_doubt = 0.25F;
// These are in turns, and shrink as a move is visited. Those in pairs are the attacker's and the defender's.
constexpr std::array curiosity{0.7F, 0.55F};  // in its favour, when choosing where to look
constexpr float prejudice = 1.55F;            // against it for each unit of handicap, likewise
constexpr float caution = 7;                  // against it, when choosing what to play
constexpr float final_prejudice = 0.3F;
// How far a node's value leans from its best child's towards the mean, since the best is partly luck.
constexpr std::array doubt{0.37F, 0.55F};
// A node's own estimate counts as this many visits.
constexpr float own_weight = 1.9F;
// A move that leads by this many turns is played after half of the budget, and sooner with a wider lead.
constexpr float plain_lead = 3;
constexpr float widest_lead = 30;

float of_side(const std::array<float, 2>& pair, Role role) { return pair[role == Role::attacker ? 0 : 1]; }

float gain(const Tree::Node& child, Role mover) {
  return mover == Role::defender ? child.turns : -child.turns;
}

// A node that has been visited often is visited several times in a row, which saves the way down to it.
int batch_for(const Tree::Node& node) { return std::min<int>(1 + node.visits / 5, 32); }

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
  back_up(tree_[root], to_move, 1);
  const std::int64_t granted = budget.nodes + 1;
  const auto is_plain = [&] {
    return choice_at(tree_[root], to_move).lead * (granted - budget.nodes) > plain_lead * budget.nodes;
  };
  while (!tree_[root].settled && !budget.spent() && tree_.size() < most_nodes && !is_plain()) {
    visit(root, field, to_move, 0, std::min<std::int64_t>(batch_for(tree_[root]), 1 + budget.nodes / 2));
    budget.nodes -= std::max<std::int64_t>(std::exchange(work_, 0), 1);
  }

  Advice advice{.turns = tree_[root].turns};
  for (const Tree::Branch& branch : tree_.branches(tree_[root]).first(tree_[root].judged_count)) {
    const Node& child = tree_[branch.node];
    advice.options.push_back({branch.play.push().on(board), child.turns, static_cast<int>(child.visits)});
  }
  advice.move = advice.options[choice_at(tree_[root], to_move).branch].move;
  return advice;
}

TreeSearch::Choice TreeSearch::choice_at(const Node& node, Role role) {
  int best = 0;
  float best_merit = -INFINITY;
  float second_merit = -INFINITY;
  for (int number = 0; number < node.judged_count; ++number) {
    const Tree::Branch& branch = tree_.branches(node)[number];
    const Node& child = tree_[branch.node];
    const float risk = child.settled ? 0 : (caution + final_prejudice * branch.handicap) * child.novelty;
    const float merit = gain(child, role) - risk;
    second_merit = std::max(second_merit, std::min(merit, best_merit));
    if (merit > best_merit) std::tie(best, best_merit) = std::pair(number, merit);
  }
  return {best, std::min(best_merit - second_merit, widest_lead)};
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
    back_up(tree_[index], role, visits);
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
  const float root_of_visits = std::sqrt(static_cast<float>(node.visits));
  const float bonus = of_side(curiosity, role) * (std::sqrt(root_of_visits) + root_of_visits * 0.7F);
  int best = -1;
  float best_merit = -INFINITY;
  float best_gain = -INFINITY;
  for (int number = 0; number < node.judged_count; ++number) {
    const Node& child = tree_[branches[number].node];
    best_gain = std::max(best_gain, gain(child, role));
    const float merit = gain(child, role) + (bonus - prejudice * branches[number].handicap) * child.novelty;
    if (!child.settled && merit > best_merit) std::tie(best, best_merit) = std::pair(number, merit);
  }
  if (node.judged_count == node.branch_count) return best;
  const float hope =
      best_gain + bonus + benefit_of_the_doubt - turns_per_handicap * branches[node.judged_count].handicap;
  return hope > best_merit ? node.judged_count : best;
}

void TreeSearch::back_up(Node& node, Role role, int visits) {
  node.visits += visits;
  node.novelty = 1 / std::sqrt(node.visits + 1.0F);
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
  const float searched =
      1 + (best->settled ? best->turns : best->turns + (mean - best->turns) * of_side(doubt, role));
  node.turns = node.settled ? searched
                            : searched + (node.estimate - searched) * own_weight / (node.visits + own_weight);
}

}  // namespace beamref::solver
