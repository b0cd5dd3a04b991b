// Remembers values by a position's key, until another key needs the slot.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace beamref::solver {

template <typename Value>
class Memo {
 public:
  // `slots` is a power of two.
  explicit Memo(std::size_t slots) : entries_(slots) {}

  std::optional<Value> find(std::uint64_t key) const {
    const Entry& entry = entries_[key & (entries_.size() - 1)];
    return entry.key == key ? std::optional(entry.value) : std::nullopt;
  }

  void store(std::uint64_t key, Value value) { entries_[key & (entries_.size() - 1)] = {key, value}; }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Value value{};
  };

  std::vector<Entry> entries_;
};

}  // namespace beamref::solver
