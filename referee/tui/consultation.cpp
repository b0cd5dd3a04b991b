#include "tui/consultation.hpp"

#include "game/state_writer.hpp"
#include "runner/diagnosis.hpp"
#include "support/text.hpp"

namespace beamref {

Consultation consult(Seat& seat, const Board& board, const Board& start, int turn) {
  constexpr std::size_t longest_shown = 256;
  const Role role = role_on_turn(turn);
  Reply response = seat.ask(state_text(board, role));
  const ParsedReply reply = parse_reply(response.line);
  if (!response.fault && !(reply.well_formed && board.robots(role).contains(reply.robot)))
    response.fault = diagnose_reply(response.line, reply, role, board, start);
  if (response.fault) response.fault->turn = turn;
  return {substitute_move(reply, role, board, start),
          response.time,
          {turn, std::string(trimmed(response.line.substr(0, longest_shown))), seat.process()->take_errors()},
          std::move(response.fault)};
}

void send_away(Seat& seat) {
  seat.dismiss(true);
  seat.end_game();
}

}  // namespace beamref
