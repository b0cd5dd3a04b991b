#include "tui/turn_story.hpp"

#include <fmt/format.h>

#include "report/narration.hpp"
#include "support/text.hpp"

namespace beamref {
namespace {

std::string heading_of_turn(const Playback& game, int turn) {
  if (turn == 0) return fmt::format("The start. First to move: {}", game.name(role_on_turn(1)));
  const std::string reply = reply_on_turn(game, turn);
  const std::optional<Duration> think = game.turn(turn).think;
  return fmt::format("Turn {}, {}: {}{}", turn, game.name(role_on_turn(turn)),
                     reply.empty() ? "no reply" : reply, think ? " (" + duration_text(*think) + ")" : "");
}

}  // namespace

std::string game_title(const Playback& game) {
  return fmt::format("Game {}: {} attacks, {} defends", game.game() + 1, game.name(Role::attacker),
                     game.name(Role::defender));
}

MarkedBoard board_on_turn(const Playback& game, int turn) {
  const Board board = game.board_after(turn);
  if (turn == 0 || !game.turn(turn).move) return {board};
  return {board, game.turn(turn).slide, game.turn(turn).slide.to};
}

std::string reply_on_turn(const Playback& game, int turn) {
  const PlayedTurn& played = game.turn(turn);
  if (played.note != nullptr && !played.note->reply.empty()) return played.note->reply;
  return played.move && played.mover == Mover::bot ? reply_text(*played.move) : "";
}

std::string slide_on_turn(const Playback& game, int turn) {
  const PlayedTurn& played = game.turn(turn);
  if (!played.move) return "";
  const auto [from, to, destroyed] = played.slide;
  std::vector<std::string> victims;
  for (const int target : destroyed) victims.push_back(robot_label(Role::defender, target));
  const std::string_view phrase = from == to        ? blocked_phrase
                                  : victims.empty() ? goes_phrase
                                                    : destroys_phrase;
  return fmt::format("{}{}", played.mover == Mover::referee_for_gone_bot ? not_asked_phrase : "",
                     played.mover == Mover::bot ? "" : substitute_phrase) +
         fmt::format(fmt::runtime(phrase),
                     fmt::arg("robot", robot_label(role_on_turn(turn), played.move->robot)),
                     fmt::arg("direction", name_of(played.move->direction)), fmt::arg("x", x_of(to)),
                     fmt::arg("y", y_of(to)), fmt::arg("victims", joined(victims, ", ")));
}

void add_errors(std::string_view errors, Story& story) {
  for (const std::string_view line : lines_of(errors)) story.push_back({fmt::format("stderr| {}", line)});
}

Story asides_on_turn(const Playback& game, int turn) {
  Story story;
  if (game.mistake_on(turn) != nullptr) story.push_back({mistake_text(game, turn), mistake_paint});
  const TurnNote* note = game.turn(turn).note;
  std::string_view errors = note != nullptr ? note->errors : std::string_view();
  for (const Fault& fault : game.faults()) {
    if (fault.turn != turn) continue;
    story.push_back(
        {fmt::format("{} by {}. {}", name_of(fault.kind), game.name(fault.side), fault.detail), fault_paint});
    if (fault.error_tail.size() > errors.size()) errors = fault.error_tail;
  }
  add_errors(errors, story);
  return story;
}

Story story_of_turn(const Playback& game, int turn) {
  Story story{{heading_of_turn(game, turn), strong_paint}};
  if (turn > 0 && game.turn(turn).move) story.push_back({slide_on_turn(game, turn)});
  if (turn == game.last_turn() && game.is_over()) story.push_back({ending_of(game), strong_paint});
  if (const solver::Outlook* outlook = game.outlook_after(turn))
    story.push_back({fmt::format("Game length if perfect from here: {}.", outlook_text(*outlook))});
  if (turn > 0) {
    for (Paragraph& aside : asides_on_turn(game, turn)) story.push_back(std::move(aside));
  }
  story.push_back(
      {fmt::format("The Targets' room: {} of {} cells.", game.room_after(turn), game.room_after(0)),
       quiet_paint});
  return story;
}

TurnNote note_of(const Reply& reply, Seat& seat, int turn) {
  constexpr std::size_t longest_shown = 256;
  return {turn, std::string(trimmed(reply.line.substr(0, longest_shown))), seat.process()->take_errors()};
}

}  // namespace beamref
