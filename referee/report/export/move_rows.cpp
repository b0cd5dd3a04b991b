#include <boost/json/serialize.hpp>
#include <fmt/compile.h>

#include "game/state_writer.hpp"
#include "report/export/exports.hpp"
#include "report/playback.hpp"
#include "support/output.hpp"

namespace beamref {
namespace {

// A state has nothing else that JSON escapes.
void append_state(std::string_view state, std::string& rows) {
  for (std::size_t end = 0; (end = state.find('\n')) != std::string_view::npos; state.remove_prefix(end + 1))
    rows.append(state.substr(0, end)).append("\\n");
}

std::string_view result_for(const CaseRecord& record, int side) {
  if (!record.winner) return "draw";
  return *record.winner == side ? "win" : "loss";
}

void append_rows(const CaseRecord& record, const Playback& game, std::string& rows) {
  std::array<std::string, 2> shared;  // by side
  for (const int side : {0, 1}) {
    shared[side] =
        fmt::format(R"({{"case":{},"game":{},"bot":{},"role":"{}","ending":"{}","result":"{}")",
                    record.number, game.game() + 1, boost::json::serialize(std::string_view(game.name(side))),
                    name_of(side == game.game() ? Role::attacker : Role::defender), name_of(*game.ending()),
                    result_for(record, side));
  }
  StateWriter writer;
  GameState state = game.state_after(0);
  for (const Move move : game.moves()) {
    const int turn = state.next_turn();
    if (game.turn(turn).mover == Mover::bot) {
      rows += shared[game.side_on_turn(turn)];
      rows += fmt::format(FMT_COMPILE(R"(,"turn":{},"turns_left":{},"move":"{} {}","state":")"), turn,
                          game.moves().size() - state.turns_played(), move.robot, letter(move.direction));
      append_state(writer.write(state.board(), state.to_move()), rows);
      rows += "\"}\n";
    }
    state.play(move);
  }
}

}  // namespace

void print_move_rows(LogReader& log, RunState& state) {
  std::string rows;
  state.add_all(log, [&](const CaseRecord& record) {
    rows.clear();
    for (const Playback& game : play_back(state.run(), record)) append_rows(record, game, rows);
    print(rows);
  });
}

}  // namespace beamref
