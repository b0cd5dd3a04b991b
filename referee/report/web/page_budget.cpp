#include "report/web/page_budget.hpp"

#include <algorithm>

namespace beamref {
namespace {

// The rest of the megabyte is for the script, the tables and a row for each case.
constexpr std::size_t bytes_for_games = 640'000;
constexpr std::size_t bytes_for_games_and_text = 780'000;

constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

// At most, once it is made printable and escaped for JSON inside HTML. A character's first byte pays for all.
constexpr std::array<std::uint8_t, 256> page_bytes = [] {
  std::array<std::uint8_t, 256> bytes{};
  for (int byte = 0; byte < 256; ++byte) bytes[byte] = byte >= ' ' && byte <= '~' ? 1 : 7;
  for (int byte = 0x80; byte < 0xc0; ++byte) bytes[byte] = 0;
  bytes['"'] = bytes['\\'] = bytes['\n'] = bytes['\t'] = 2;
  bytes['<'] = 6;
  return bytes;
}();

std::size_t size_on_page(char byte) { return page_bytes[static_cast<unsigned char>(byte)]; }

// How many bytes from `first` on fit within `limit`.
template <typename Iterator>
std::size_t count_fitting(const Iterator& first, const Iterator& last, std::size_t limit) {
  std::size_t used = 0;
  return std::find_if(first, last, [&](char byte) { return (used += size_on_page(byte)) > limit; }) - first;
}

// Without its text, and rather too much than too little.
std::size_t size_on_page(const CaseRecord& record) {
  // The map once, each of its cells as trail in both games, and the sentences.
  std::size_t bytes = 5 * record.map.size() + 2000;
  for (const GameRecord& game : record.games)
    bytes += 30 * game.turns + 24 * game.notes.size() + 100 * game.faults.size();
  return bytes;
}

std::vector<std::size_t> text_sizes(std::span<const CaseRecord> cases) {
  std::vector<std::size_t> sizes;
  const auto add = [&](std::string_view text) {
    std::size_t bytes = 0;
    for (const char byte : text) bytes += size_on_page(byte);
    if (bytes > 0) sizes.push_back(bytes);
  };
  for (const CaseRecord& record : cases) {
    for (const GameRecord& game : record.games) {
      for (const TurnNote& note : game.notes) add(note.reply), add(note.errors);
      for (const Fault& fault : game.faults) add(fault.detail), add(fault.error_tail);
    }
  }
  return sizes;
}

// The highest limit under which the texts together fit in `room`.
TextLimit fair_limit(std::vector<std::size_t> sizes, std::size_t room) {
  std::ranges::sort(sizes);
  for (std::size_t whole = 0; whole < sizes.size(); ++whole) {
    const std::size_t share = room / (sizes.size() - whole);
    if (sizes[whole] > share) return TextLimit(share);
    room -= sizes[whole];
  }
  return {};
}

}  // namespace

std::string_view TextLimit::head(std::string_view text) const {
  return text.substr(0, count_fitting(text.begin(), text.end(), bytes_));
}

std::string_view TextLimit::tail(std::string_view text) const {
  text.remove_prefix(text.size() - count_fitting(text.rbegin(), text.rend(), bytes_));
  while (!text.empty() && continues_character(text.front())) text.remove_prefix(1);
  return text;
}

PageBudget budget_for(std::span<const CaseRecord> cases) {
  std::size_t used = 0;
  std::size_t count = 0;
  for (; count < cases.size() && used + size_on_page(cases[count]) <= bytes_for_games; ++count)
    used += size_on_page(cases[count]);
  cases = cases.first(count);
  return {cases, fair_limit(text_sizes(cases), bytes_for_games_and_text - used)};
}

}  // namespace beamref
