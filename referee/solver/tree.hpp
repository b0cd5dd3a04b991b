// The positions that a search has judged, and the moves between them.
#pragma once

#include <span>
#include <vector>

#include "solver/field.hpp"

namespace beamref::solver {

// Lines that reach one position share its node. They must be equally long, so that there is no cycle.
class Tree {
 public:
  using Index = std::uint32_t;
  static constexpr Index none = ~Index{0};

  struct Node {
    std::uint64_t key;  // the field's, plus the depth
    float estimate;     // of the turns that are left, by the network
    float turns;        // the same, by the search
    std::uint32_t visits = 0;
    float novelty = 1;  // 1 / sqrt(visits + 1), which is asked for far more often than it changes
    Index first_branch = 0;
    std::uint8_t branch_count = 0;  // the most promising come first
    std::uint8_t judged_count = 0;  // of those, the ones that lead to a node
    bool settled = false;           // nothing is left to learn below it
  };

  struct Branch {
    Play play;
    float handicap;  // how far its promise is below the best
    Index node;
  };

  std::size_t size() const { return nodes_.size(); }
  Node& operator[](Index index) { return nodes_[index]; }
  std::span<Branch> branches(const Node& node) {
    return std::span(branches_).subspan(node.first_branch, node.branch_count);
  }

  Index find(std::uint64_t key) const { return slots_[slot_of(key)]; }
  Index add(const Node& node);
  void set_branches(Index index, std::span<const Branch> branches);

  // Keeps only what lies below the position with this field's key, if that is within two turns of the root.
  // `spare` lends its memory.
  void move_root(std::uint64_t key, Tree& spare);
  void clear();

 private:
  std::size_t slot_of(std::uint64_t key) const {
    std::size_t slot = key & (slots_.size() - 1);
    while (slots_[slot] != none && nodes_[slots_[slot]].key != key) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }
  Index copy_from(Tree& old, Index index, int depth);

  std::vector<Node> nodes_;
  std::vector<Branch> branches_;
  std::vector<Index> slots_ = std::vector<Index>(256, none);
};

}  // namespace beamref::solver
