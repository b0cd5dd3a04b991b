// How traits are numbered.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace beamref::solver {

// One trait for each combination of up to five small numbers. Larger numbers count as the largest.
struct Family {
  int first;
  int a_size;
  int b_size = 1;
  int c_size = 1;
  int d_size = 1;
  int e_size = 1;

  constexpr int end() const { return first + a_size * b_size * c_size * d_size * e_size; }
  constexpr int trait(int a, int b = 0, int c = 0, int d = 0, int e = 0) const {
    int index = std::min(a, a_size - 1);
    index = index * b_size + std::min(b, b_size - 1);
    index = index * c_size + std::min(c, c_size - 1);
    index = index * d_size + std::min(d, d_size - 1);
    return first + index * e_size + std::min(e, e_size - 1);
  }
};

// For each number below `Count`, how many of the rising `limits` it is above.
template <std::size_t Count, std::size_t Limits>
constexpr std::array<std::uint8_t, Count> grades(const std::array<int, Limits>& limits) {
  std::array<std::uint8_t, Count> table{};
  for (std::size_t number = 0; number < Count; ++number)
    table[number] = std::ranges::lower_bound(limits, static_cast<int>(number)) - limits.begin();
  return table;
}

template <std::size_t Capacity>
class TraitList {
 public:
  void add(int trait) { list_[count_++] = trait; }
  // Without a branch, which would often be mispredicted.
  void add_if(bool wanted, int trait) {
    list_[count_] = trait;
    count_ += wanted ? 1 : 0;
  }
  std::span<const std::uint16_t> all() const { return {list_.data(), count_}; }

 private:
  std::array<std::uint16_t, Capacity> list_;
  std::size_t count_ = 0;
};

}  // namespace beamref::solver
