#include "report/web/text_limit.hpp"

#include <algorithm>
#include <numeric>

#include "support/capped_text.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

std::vector<std::size_t> text_sizes(const CaseRecord& record) {
  std::vector<std::size_t> sizes;
  for (const GameRecord& game : record.games) {
    for (const TurnNote& note : game.notes)
      sizes.insert(sizes.end(), {note.reply.size(), note.errors.size()});
    for (const Fault& fault : game.faults)
      sizes.insert(sizes.end(), {fault.detail.size(), fault.error_tail.size()});
  }
  return sizes;
}

}  // namespace

TextLimit::TextLimit(const CaseRecord& record, std::size_t room) {
  std::vector<std::size_t> sizes = text_sizes(record);
  std::ranges::sort(sizes);
  for (std::size_t whole = 0; whole < sizes.size(); ++whole) {
    const std::size_t share = room / (sizes.size() - whole);
    if (sizes[whole] > share) {
      bytes_ = share;
      return;
    }
    room -= sizes[whole];
  }
}

TextLimit TextLimit::for_faults() const {
  constexpr std::size_t least = 2000;
  TextLimit limit;
  limit.bytes_ = std::max(bytes_, least);
  return limit;
}

std::string_view TextLimit::head(std::string_view text) const {
  std::size_t length = std::min(bytes_, text.size());
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  return text.substr(0, length);
}

std::string_view TextLimit::tail(std::string_view text) const {
  text.remove_prefix(text.size() - std::min(bytes_, text.size()));
  while (!text.empty() && continues_character(text.front())) text.remove_prefix(1);
  return text;
}

std::string TextLimit::both_ends(std::string_view text) const { return valid_utf8(capped(text, bytes_)); }

std::size_t bytes_of_text(const CaseRecord& record) {
  const std::vector<std::size_t> sizes = text_sizes(record);
  return std::reduce(sizes.begin(), sizes.end());
}

}  // namespace beamref
