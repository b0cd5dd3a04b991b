// A set of numbered cells, as wide as the position needs.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <iterator>

namespace beamref::solver {

template <int Words>
struct CellSet {
  static constexpr int capacity = 64 * Words;

  std::array<std::uint64_t, Words> words;

  static CellSet only(int cell) {
    CellSet set{};
    for (int word = 0; word < Words; ++word)
      set.words[word] = std::uint64_t{cell >> 6 == word} << (cell & 63);
    return set;
  }

  bool any() const {
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits |= word;
    return bits != 0;
  }

  std::uint64_t digest() const {
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits = bits * 0x9e3779b97f4a7c15 + word;
    return bits;
  }

  // Both need a set that is not empty.
  int lowest() const {
    int word = 0;
    while (word < Words - 1 && words[word] == 0) ++word;
    return 64 * word + std::countr_zero(words[word]);
  }
  int highest() const {
    int word = Words - 1;
    while (word > 0 && words[word] == 0) --word;
    return 64 * word + 63 - std::countl_zero(words[word]);
  }

  friend CellSet operator&(CellSet left, const CellSet& right) { return left.merge(right, std::bit_and()); }
  friend CellSet operator|(CellSet left, const CellSet& right) { return left.merge(right, std::bit_or()); }
  friend CellSet operator^(CellSet left, const CellSet& right) { return left.merge(right, std::bit_xor()); }
  friend CellSet operator-(CellSet left, const CellSet& right) {
    return left.merge(right, [](std::uint64_t kept, std::uint64_t removed) { return kept & ~removed; });
  }
  CellSet& operator|=(const CellSet& other) { return merge(other, std::bit_or()); }

  // Iterates in rising order.
  CellSet begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return !any(); }
  int operator*() const { return lowest(); }
  void operator++() { *this = *this ^ only(lowest()); }

 private:
  template <typename Operation>
  CellSet& merge(const CellSet& other, Operation operation) {
#pragma GCC unroll 4
    for (int word = 0; word < Words; ++word) words[word] = operation(words[word], other.words[word]);
    return *this;
  }
};

}  // namespace beamref::solver
