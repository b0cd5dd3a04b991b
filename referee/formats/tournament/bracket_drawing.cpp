#include "formats/tournament/bracket_drawing.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace beamref {
namespace {

constexpr int most_rounds_drawn = 5;

void extend(std::string& line, std::size_t width, std::string_view filler) {
  for (std::size_t at = display_width(line); at < width; ++at) line += filler;
}

}  // namespace

std::vector<std::string> draw_bracket(const Bracket& bracket,
                                      const std::function<BracketEntry(const Tie&, int bot)>& entry_of) {
  const int rounds = static_cast<int>(bracket.rounds().size());
  const int first_round = std::max(0, rounds - most_rounds_drawn);
  std::vector<std::string> lines(4 * bracket.rounds()[first_round].size());
  std::size_t left = 0;
  std::size_t reach = 1;  // the lines from a tie's middle to each of its bots
  for (int round = first_round; round < rounds; ++round, reach *= 2) {
    std::vector<BracketEntry> entries;
    std::size_t width = bracket.round_name(round).size();
    for (const Tie& tie : bracket.rounds()[round]) {
      for (const std::optional<int> bot : tie.bots) {
        const BracketEntry& entry =
            entries.emplace_back(bot ? entry_of(tie, *bot) : BracketEntry{round == 0 ? "(bye)" : "?"});
        width = std::max(width, display_width(entry.name) + 2 + entry.score.size());
      }
    }
    extend(lines[0], left, " ");
    lines[0] += bracket.round_name(round);
    for (std::size_t at = 0; at < entries.size(); ++at) {
      std::string& line = lines[reach * (2 * at + 1)];
      line += entries[at].name;
      extend(line, left + width - entries[at].score.size(), " ");
      line += entries[at].score + (at % 2 == 0 ? " ─┐" : " ─┘");
    }
    left += width + 2;
    for (std::size_t middle = 2 * reach; middle < lines.size(); middle += 4 * reach) {
      for (std::size_t at = middle - reach + 1; at < middle + reach; ++at) {
        extend(lines[at], left, " ");
        lines[at] += at == middle ? "├─ " : "│";
      }
    }
    left += 3;
  }
  const std::optional<int> champion = bracket.champion();
  lines[reach] += champion ? entry_of(bracket.rounds().back().front(), *champion).name : "?";
  return lines;
}

}  // namespace beamref
