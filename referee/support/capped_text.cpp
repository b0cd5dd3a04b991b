#include "support/capped_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace beamref {
namespace {

constexpr std::size_t longest_whole_line = 200;

std::string_view last_of(std::string_view text, std::size_t bytes) {
  return text.substr(text.size() - std::min(text.size(), bytes));
}

std::string_view without_broken_first_line(std::string_view text) {
  const std::size_t end = text.substr(0, std::min(longest_whole_line, text.size() - 1)).find('\n');
  return end == std::string_view::npos ? text : text.substr(end + 1);
}

}  // namespace

void CappedText::append(std::string_view more) {
  const std::size_t room = half_ - std::min(half_, head_.size());
  head_ += more.substr(0, room);
  tail_ += more.substr(std::min(room, more.size()));
  if (tail_.size() <= 2 * half_) return;
  dropped_ += tail_.size() - half_;
  tail_.erase(0, tail_.size() - half_);
}

void CappedText::keep_last(std::size_t bytes) {
  if (head_.size() <= bytes && tail_.empty()) return;
  const std::string all = dropped_ > 0 ? tail_ : head_ + tail_;
  head_ = bytes == 0 ? "" : without_broken_first_line(last_of(all, bytes));
  tail_.clear();
  dropped_ = 0;
}

std::string CappedText::text() const {
  if (dropped_ == 0 && tail_.size() <= half_) return head_ + tail_;
  std::string_view head = head_;
  if (const std::size_t end = head.rfind('\n');
      end != std::string::npos && head.size() - end <= longest_whole_line)
    head = head.substr(0, end + 1);
  const std::string_view tail = without_broken_first_line(last_of(tail_, half_));
  return fmt::format("{}{}[{} bytes dropped]\n{}", head, head.ends_with('\n') ? "" : "\n",
                     head_.size() - head.size() + dropped_ + tail_.size() - tail.size(), tail);
}

std::string capped(std::string_view text, std::size_t most_bytes) {
  CappedText kept(most_bytes);
  kept.append(text);
  return kept.text();
}

}  // namespace beamref
