#include "solver/tree.hpp"

#include <algorithm>
#include <utility>

namespace beamref::solver {

Tree::Index Tree::add(const Node& node) {
  if (4 * nodes_.size() >= slots_.size()) {
    slots_.assign(4 * slots_.size(), none);
    for (Index index = 0; index < nodes_.size(); ++index) slots_[slot_of(nodes_[index].key)] = index;
  }
  const Index index = nodes_.size();
  slots_[slot_of(node.key)] = index;
  nodes_.push_back(node);
  return index;
}

void Tree::set_branches(Index index, std::span<const Branch> branches) {
  nodes_[index].first_branch = branches_.size();
  nodes_[index].branch_count = branches.size();
  branches_.insert(branches_.end(), branches.begin(), branches.end());
}

void Tree::move_root(std::uint64_t key, Tree& spare) {
  if (!nodes_.empty() && nodes_.front().key == key) return;
  spare.clear();
  std::swap(*this, spare);
  for (const int depth : {0, 1, 2}) {
    if (const Index root = spare.find(key + depth); root != none) {
      copy_from(spare, root, depth);
      return;
    }
  }
}

void Tree::clear() {
  nodes_.clear();
  branches_.clear();
  std::ranges::fill(slots_, none);
}

Tree::Index Tree::copy_from(Tree& old, Index index, int depth) {
  Node node = old[index];
  node.key -= depth;
  if (const Index known = find(node.key); known != none) return known;
  const Index copy = add(node);
  const auto branches = old.branches(node);
  set_branches(copy, branches);
  for (int branch = 0; branch < node.judged_count; ++branch) {
    const Index child = copy_from(old, branches[branch].node, depth);
    branches_[nodes_[copy].first_branch + branch].node = child;
  }
  return copy;
}

}  // namespace beamref::solver
