// Text of any length in a bounded space: its head, where a crash names its cause, and its tail.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace beamref {

class CappedText {
 public:
  explicit CappedText(std::size_t most_bytes) : half_(most_bytes / 2) {}

  bool empty() const { return head_.empty(); }
  void append(std::string_view more);
  // Starts again from at most this much of the end.
  void keep_last(std::size_t bytes);

  // A line in the middle says how much was dropped there. Lines are kept whole where they are short.
  std::string text() const;

 private:
  std::size_t half_;
  std::string head_;
  std::string tail_;  // up to twice its share, so that it is seldom moved
  std::size_t dropped_ = 0;
};

std::string capped(std::string_view text, std::size_t most_bytes);

}  // namespace beamref
