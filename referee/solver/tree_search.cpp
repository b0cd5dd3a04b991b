#include "solver/tree_search.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace beamref::solver {
namespace {

constexpr std::size_t most_nodes = 4'000'000;
constexpr int most_depth = 100;

// These two are in turns, and shrink as a move is visited.
constexpr float curiosity = 2.5F;  // in its favour, when choosing where to look
constexpr float caution = 3;       // against it, when choosing what to play
// How far a node's value leans from its best child's towards the mean, since the best is partly luck.
constexpr float doubt = 0.25F;

struct Node {
  Play play;
  bool settled = false;  // nothing is left to learn below it
  std::uint8_t child_count = 0;
  std::uint32_t first_child = 0;
  std::uint32_t visits = 0;
  float turns = 0;  // left after `play`
};

class TreeSearch {
 public:
  TreeSearch(const Board& board, Survey& survey, Budget& budget, const Network& network)
      : board_(board),
        beams_(board),
        reach_(survey.corridors),
        survey_(survey),
        budget_(budget),
        network_(network) {}

  Advice run(Role role, std::span<const Move> only) {
    const Field field(board_);
    expand(0, field, role);
    if (!only.empty()) {
      const auto is_barred = [&](const Node& child) {
        return std::ranges::count(only, child.play.push().on(board_)) == 0;
      };
      nodes_.erase(std::remove_if(nodes_.begin() + 1, nodes_.end(), is_barred), nodes_.end());
      nodes_[0].child_count = nodes_.size() - 1;
    }
    back_up(nodes_[0], role);
    while (!nodes_[0].settled && !budget_.spent() && nodes_.size() < most_nodes) visit(0, field, role, 0);
    const auto merit = [&](const Node& child) {
      return gain(child, role) - (child.settled ? 0 : caution / std::sqrt(child.visits + 1.0F));
    };
    return {std::ranges::max(children_of(nodes_[0]), {}, merit).play.push().on(board_), nodes_[0].turns};
  }

 private:
  static float gain(const Node& child, Role mover) {
    return mover == Role::defender ? child.turns : -child.turns;
  }

  std::span<Node> children_of(const Node& node) { return {&nodes_[node.first_child], node.child_count}; }

  void visit(std::size_t index, const Field& field, Role role, int depth) {
    if (nodes_[index].child_count == 0) {
      expand_or_join(index, field, role, depth);
    } else if (const Node* child = most_promising(nodes_[index], role)) {
      with_play(field, beams_, role, child->play,
                [&](const Field& next) { visit(child - nodes_.data(), next, opponent(role), depth + 1); });
    }
    back_up(nodes_[index], role);
    nodes_[index].settled |= depth == most_depth;
  }

  // Lines that reach one position share its children. They must be equally long, so that there is no cycle.
  void expand_or_join(std::size_t index, const Field& field, Role role, int depth) {
    const std::uint64_t key = field.key() + depth;
    if (const auto twin = expanded_.find(key)) {
      nodes_[index].first_child = nodes_[*twin].first_child;
      nodes_[index].child_count = nodes_[*twin].child_count;
      --budget_.nodes;
    } else {
      expand(index, field, role);
      expanded_.store(key, index);
    }
  }

  void expand(std::size_t index, const Field& field, Role role) {
    const std::size_t first = nodes_.size();
    reach_.measure(beams_);
    // A pass only lets the attacker put off its work.
    bool can_move = false;
    if (role == Role::attacker)
      for_each_play(field, beams_, role, [&](Play play) { can_move |= play.to != play.from; });
    for_each_play(field, beams_, role, [&](Play play) {
      if (can_move && play.to == play.from) return;
      if (role == Role::attacker) reach_.suppose(play.from, play.to);
      with_play(field, beams_, role, play, [&](const Field& next) {
        nodes_.push_back(leaf(play, {next, beams_, reach_, opponent(role)}));
      });
    });
    nodes_[index].first_child = first;
    nodes_[index].child_count = nodes_.size() - first;
    budget_.nodes -= nodes_[index].child_count;
  }

  Node leaf(Play play, const Scene& scene) const {
    const auto targets = scene.field.targets();
    if (targets.empty()) return {.play = play, .settled = true};
    const bool attacking = scene.to_move == Role::attacker;
    if (attacking && targets.size() == 1 && beams_.cover(targets[0]))
      return {.play = play, .settled = true, .turns = 1};
    return {.play = play, .turns = std::max(estimate(scene), attacking ? 1.5F : 2.5F)};
  }

  float estimate(const Scene& scene) const {
    const std::uint64_t key = scene.field.key() + static_cast<int>(scene.to_move);
    if (const auto known = survey_.estimates.find(key)) return *known;
    const float turns = turns_left(network_, scene, survey_.pair_distances);
    survey_.estimates.store(key, turns);
    return turns;
  }

  // Null if all were settled by way of another parent.
  const Node* most_promising(const Node& node, Role role) {
    const float bonus = curiosity * std::sqrt(std::sqrt(static_cast<float>(node.visits)));
    const Node* best = nullptr;
    float best_merit = -INFINITY;
    for (const Node& child : children_of(node)) {
      const float merit = gain(child, role) + bonus / std::sqrt(child.visits + 1.0F);
      if (!child.settled && merit > best_merit) std::tie(best, best_merit) = std::pair(&child, merit);
    }
    return best;
  }

  void back_up(Node& node, Role role) {
    const auto children = children_of(node);
    const Node* best = children.data();
    bool all_settled = true;
    float weighted = 0;
    float weight = 0;
    for (const Node& child : children) {
      if (gain(child, role) > gain(*best, role)) best = &child;
      all_settled &= child.settled;
      weighted += child.turns * child.visits;
      weight += child.visits;
    }
    ++node.visits;
    node.settled = all_settled || (role == Role::attacker && best->settled);
    const float mean = (weighted + best->turns) / (weight + 1);
    node.turns = 1 + (best->settled ? best->turns : best->turns + (mean - best->turns) * doubt);
  }

  const Board& board_;
  Beams beams_;
  Reach reach_;
  Survey& survey_;
  Budget& budget_;
  const Network& network_;
  Memo<std::uint32_t> expanded_{1 << 14};  // indices into `nodes_`
  std::vector<Node> nodes_ = std::vector<Node>(1);
};

}  // namespace

Advice search_tree(const Board& board, Role to_move, Survey& survey, Budget& budget, const Network& network,
                   std::span<const Move> only) {
  return TreeSearch(board, survey, budget, network).run(to_move, only);
}

}  // namespace beamref::solver
