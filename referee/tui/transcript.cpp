#include "tui/transcript.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "report/narration.hpp"
#include "support/text.hpp"
#include "tui/turn_story.hpp"

namespace beamref {
namespace {

constexpr int aside_indent = 6;

std::string title_text(const Playback& game, const Style& style) {
  return story_text({{game_title(game), strong_paint}}, style);
}

// "22", or "~30 (26-34)"
std::string outlook_cell(const solver::Outlook& outlook) {
  if (outlook.exact()) return std::to_string(outlook.at_least);
  return fmt::format("~{} ({}-{})", outlook.estimate, outlook.at_least, outlook.at_most);
}

std::string turn_rows(const Playback& game, const Style& style) {
  const bool is_analysed = !game.analysis().empty();
  const int name_width =
      std::max({3, display_width(printable(game.name(0))), display_width(printable(game.name(1)))});
  const auto row = [&](const std::array<std::string, 7>& cells) {
    const auto& [turn, bot, think, room, outlook, move, words] = cells;
    const std::string line =
        fmt::format("{:>4}  {:<{}}  {:>7}  {:>4}  {}{:<4}  {}", turn, bot, name_width, think, room,
                    is_analysed ? fmt::format("{:<16}", outlook) : "", move, words);
    return line.substr(0, line.find_last_not_of(' ') + 1);
  };
  std::string text = style.dim(row({"turn", "bot", "think", "room", "perfect play", "move"})) + "\n";
  for (int turn = 1; turn <= game.last_turn(); ++turn) {
    const PlayedTurn& played = game.turn(turn);
    const std::string move = played.move ? reply_text(*played.move) : "";
    const std::string reply = reply_on_turn(game, turn);
    const std::string said =
        reply == move || reply.empty() ? "" : fmt::format(" Reply: {}", printable(reply));
    text += row({std::to_string(turn), printable(game.name(role_on_turn(turn))),
                 played.think ? duration_text(*played.think) : "", std::to_string(played.room),
                 is_analysed ? outlook_cell(*game.outlook_after(turn)) : "", move,
                 slide_on_turn(game, turn) + said});
    text += "\n" + story_text(asides_on_turn(game, turn), style, aside_indent);
  }
  return text;
}

}  // namespace

std::string game_transcript(const Playback& game, const Style& style) {
  Story ending{{ending_of(game), strong_paint}};
  if (!game.analysis().empty()) ending.push_back({analysis_summary(game)});
  if (!std::ranges::all_of(game.analysis(),
                           [](const solver::TurnAnalysis& turn) { return turn.after.exact(); }))
    ending.push_back({"~ marks an estimate, with the proven bounds after it.", quiet_paint});
  return fmt::format("{}{}\n{}\n{}\n{}", title_text(game, style), board_text({game.start()}, style),
                     turn_rows(game, style), board_text({game.end()}, style), story_text(ending, style));
}

std::string turn_transcript(const Playback& game, int turn, const Style& style) {
  return title_text(game, style) + board_text(board_on_turn(game, turn), style) + "\n" +
         story_text(story_of_turn(game, turn), style);
}

}  // namespace beamref
