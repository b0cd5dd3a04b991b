#include "tui/rerun.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/state_writer.hpp"
#include "tui/turn_story.hpp"

namespace beamref {
namespace {

// Not one of the memory limit that was only found after the move had been played.
const Fault* fault_instead_of_reply(const Playback& game, int turn) {
  for (const Fault& fault : game.faults()) {
    if (fault.turn == turn && fault.side == game.side_on_turn(turn) &&
        (!game.turn(turn).move || fault.kind != FaultKind::memory))
      return &fault;
  }
  return nullptr;
}

std::string deed_text(const std::string& reply, const Fault* fault) {
  return fault == nullptr ? reply : fmt::format("a fault ({})", name_of(fault->kind));
}

std::string parting_text(const Playback& game, const std::string& name, const Reply& now,
                         const TurnNote& note, const Style& style) {
  const int turn = note.turn;
  const Fault* then = fault_instead_of_reply(game, turn);
  const bool is_repeated = then != nullptr && now.fault && now.fault->kind == then->kind;
  Story story{{is_repeated ? fmt::format("The fault on turn {} happens again.", turn)
                           : fmt::format("The first difference is on turn {}.", turn),
               strong_paint},
              {fmt::format("recorded: {}", deed_text(reply_on_turn(game, turn), then))},
              {fmt::format("{}: {}", name, deed_text(note.reply, now.fault ? &*now.fault : nullptr))}};
  if (now.fault) story.push_back({now.fault->detail, fault_paint});
  add_errors(note.errors, story);
  story.push_back({fmt::format("The board before turn {}:", turn), quiet_paint});
  return story_text(story, style) + board_text({game.board_after(turn - 1)}, style);
}

}  // namespace

RecordedInput recorded_input(const CaseRecord& record, const Playback& game, Role role, int last_turn) {
  RecordedInput input{game, role, record.seeds[static_cast<int>(role)]};
  last_turn = std::min(last_turn, game.last_asked(side_in_role(game.game(), role)));
  for (int turn = 1; turn <= last_turn; ++turn) {
    if (role_on_turn(turn) == role) input.turns.push_back(turn);
  }
  return input;
}

std::string bytes_of(const RecordedInput& input) {
  std::string bytes;
  for (const int turn : input.turns) bytes += state_text(input.game.board_after(turn - 1), input.role);
  return bytes;
}

std::string rerun(Seat& seat, const std::string& name, const Values& values, const RecordedInput& input,
                  bool lenient, const Style& style) {
  const Playback& game = input.game;
  if (input.turns.empty()) return "That side was sent nothing.\n";
  std::string text = story_text({{fmt::format("No difference in {}, up to turn {}.",
                                              counted(std::ssize(input.turns), "move"), input.turns.back())}},
                                style);
  seat.begin_game(0, input.seed, values);
  for (const int turn : input.turns) {
    const Reply now = seat.ask_for_move(game.state_after(turn - 1));
    const TurnNote note = note_of(now, seat, turn);
    const bool plays_on = !now.fault || (lenient && !stops_the_bot(now.fault->kind));
    if (plays_on && game.turn(turn).move == now.move) continue;
    text = parting_text(game, name, now, note, style);
    break;
  }
  seat.send_away();
  return text;
}

}  // namespace beamref
