#include "log/migration.hpp"

#include <algorithm>

#include "game/game_state.hpp"
#include "game/reply.hpp"
#include "game/state_reader.hpp"

namespace beamref {
namespace {

// Whether the record is of a possible game is for replay to say.
bool clears_the_board(const std::string& map, const GameRecord& game) try {
  GameState state(parse_map(map), game.turns);
  for (const Move move : parse_moves(game.moves).value_or(std::vector<Move>())) {
    if (state.is_over() || !state.may_move(move.robot)) break;
    state.play(move);
  }
  return state.board().cleared();
} catch (const MapError&) {
  return false;
}

GameEnding ending_of(const std::string& map, const GameRecord& game, int max_turns) {
  if (std::ranges::count(game.faults, game.turns + 1, &Fault::turn) > 0 && game.turns < max_turns)
    return GameEnding::fault;
  return game.turns < max_turns || clears_the_board(map, game) ? GameEnding::cleared : GameEnding::turn_limit;
}

}  // namespace

void migrate_from_format_1(CaseRecord& record, const Settings& settings) {
  for (GameRecord& game : record.games) game.ending = ending_of(record.map, game, settings.max_turns);
  const std::optional<int> recorded_winner = record.winner;
  decide_case(record, settings.lenient);
  record.winner = recorded_winner;
}

}  // namespace beamref
