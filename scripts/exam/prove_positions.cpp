// Picks positions from played games, proves the cost of every move, and prints them for the exam.
// Usage: prove_positions COUNT NODES FEWEST_TURNS RUN
//
// It keeps COUNT positions that have at least FEWEST_TURNS left, take at most NODES to prove, and in which
// some move is worse than another. Each game gives some of one side's, so that one process can be asked them
// all.
#include <algorithm>
#include <cstdio>

#include "exam/positions.hpp"
#include "log/log_reader.hpp"
#include "report/playback.hpp"
#include "solver/move_costs.hpp"
#include "solver/moves.hpp"

namespace beamref {
namespace {

constexpr std::size_t most_from_a_game = 9;
constexpr int most_failures_in_a_game = 2;

struct Wanted {
  int count;
  std::int64_t nodes;
  int fewest_turns;
};

enum class Finding : std::uint8_t { worth_asking, too_easy, too_hard };

Finding prove(Position& position, const Wanted& wanted) {
  // The costs take many times the work of the position itself.
  solver::Budget budget{wanted.nodes / 8};
  auto costs = solver::MoveCosts::prove(position.board, position.to_move, budget);
  if (!costs) return Finding::too_hard;
  if (costs->turns_left() < wanted.fewest_turns) return Finding::too_easy;
  position.turns_left = costs->turns_left();
  budget = {wanted.nodes};
  for (const Move move : solver::all_moves(position.board, position.to_move)) {
    const solver::Cost cost = costs->cost_of(move, budget);
    if (!cost.is_known) return Finding::too_hard;
    position.costs.push_back({move, cost.turns});
  }
  return std::ranges::max(position.costs, {}, &MoveCost::turns).turns > 0 ? Finding::worth_asking
                                                                          : Finding::too_easy;
}

// From the end backwards, since earlier ones are mostly harder. A game that drags on shuffles its robots
// about, so only a few turns in a row without new trail are taken.
std::vector<Position> positions_from(const Playback& game, Role role, const Wanted& wanted) {
  std::vector<Position> positions;
  int failures = 0;
  int last_room = -1;
  int repeats = 0;
  for (int turn = game.last_turn(); turn > 0 && failures < most_failures_in_a_game; --turn) {
    if (role_on_turn(turn) != role || positions.size() == most_from_a_game) continue;
    repeats =
        std::exchange(last_room, game.room_after(turn - 1)) == game.room_after(turn - 1) ? repeats + 1 : 0;
    Position position{game.board_after(turn - 1), role};
    const auto is_same = [&](const Position& other) { return other.board == position.board; };
    if (repeats > 2 || std::ranges::any_of(positions, is_same)) continue;
    const Finding finding = prove(position, wanted);
    failures += finding == Finding::too_hard ? 1 : 0;
    if (finding == Finding::worth_asking) positions.insert(positions.begin(), position);
  }
  return positions;
}

void print_positions(const Wanted& wanted, LogReader& log) {
  int printed = 0;
  log.for_each([&](const CaseRecord& record) {
    const Playback game(log.run(), record, static_cast<int>(record.number / 2 % 2));
    for (const Position& position : positions_from(game, static_cast<Role>(record.number % 2), wanted)) {
      std::fputs(position_text(position).c_str(), stdout);
      ++printed;
    }
    return printed < wanted.count;
  });
}

}  // namespace
}  // namespace beamref

int main(int count, char** words) {
  if (count != 5) {
    std::fputs("usage: prove_positions COUNT NODES FEWEST_TURNS RUN\n", stderr);
    return 2;
  }
  beamref::LogReader log(words[4]);
  beamref::print_positions({std::stoi(words[1]), std::stoll(words[2]), std::stoi(words[3])}, log);
}
