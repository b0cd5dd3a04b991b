// Random numbers that are the same on every compiler, which the standard distributions are not.
#pragma once

#include <cstdint>

namespace beamref {

// SplitMix64.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
  }

  // From 0 to bound - 1.
  constexpr int below(int bound) { return static_cast<int>((next() >> 32) * bound >> 32); }
  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  // From 0 up to, but never, 1.
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t state_;
};

// An independent seed for each label.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t label) {
  return Random(Random(seed).next() ^ label).next();
}

}  // namespace beamref
