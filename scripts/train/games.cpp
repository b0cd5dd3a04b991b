#include "games.hpp"

#include <cmath>

#include "game/generator.hpp"
#include "game/region.hpp"
#include "solver/hunt.hpp"
#include "solver/solve.hpp"

namespace beamref::solver {
namespace {

constexpr int longest_game = 140;
// The search also judges positions that good play never reaches, so training must see some.
constexpr double chance_of_random_move = 0.06;
constexpr int proof_nodes_per_node = 6;

// From the end of the game backwards, for as long as proofs are cheap.
void prove_ending(Game& game, const std::vector<Board>& boards, int nodes) {
  for (int turn = std::ssize(game.turns); turn > 0; --turn) {
    const Problem problem{boards[turn - 1], role_on_turn(turn)};
    Budget budget{nodes};
    const Solution solution = deepen(problem, *Prover::create(problem.board, {.memory = 1 << 20}), budget);
    if (!solution.exact() || !solution.cleared) return;
    game.turns[turn - 1].standing = Standing::proven;
    game.turns[turn - 1].advice.turns = solution.at_most;
  }
}

int code_of(Move move) { return move.robot * 4 + static_cast<int>(move.direction); }
Move move_of(int code) { return {static_cast<std::uint8_t>(code / 4), all_directions[code % 4]}; }
int hundredths(float turns) { return std::lround(turns * 100); }

template <std::size_t Count>
bool read(std::array<int, Count>& numbers, std::FILE* file) {
  return std::fread(&numbers, sizeof(numbers), 1, file) == 1;
}

}  // namespace

Board start_of(Tier tier, int seed) {
  const Board map = generate_map(tier, seed / games_on_same_walls);
  const TierRules& rules = rules_of(tier);
  for (Random random(seed);;) {
    Board board(rules.side, rules.side);
    for (Square square = square_at(0, 0); square < square_at(0, rules.side); ++square) {
      if (map.at(square) == Cell::wall) board.set_terrain(square, Cell::wall);
    }
    place_robots(board, rules, random);
    if (cut_off_robots(board).empty()) return board;
  }
}

Game play_game(Tier tier, int seed, int nodes, TreeSearch& search) {
  Game game{tier, seed};
  Random random(~seed);
  Board board = start_of(tier, seed);
  std::vector<Board> boards;
  search.forget();
  Hunt hunt;
  for (int turn = 1; turn <= longest_game && !board.cleared(); ++turn) {
    const Role role = role_on_turn(turn);
    Budget budget{nodes};
    const Advice advice =
        role == Role::attacker ? hunt.attack(board, search, budget) : search.advise(board, role, budget);
    const Move move =
        random.fraction() < chance_of_random_move ? random_move(board, role, random) : advice.move;
    game.turns.push_back(
        {move, move == advice.move ? Standing::followed : Standing::left_for_a_random_move, advice});
    if (role == Role::attacker && move != advice.move) hunt.start_afresh();
    boards.push_back(board);
    board.apply(move);
  }
  prove_ending(game, boards, nodes * proof_nodes_per_node);
  return game;
}

void write_game(const Game& game, std::FILE* file) {
  std::vector<int> numbers{static_cast<int>(game.tier), game.seed, static_cast<int>(game.turns.size())};
  for (const auto& [played, standing, advice] : game.turns) {
    numbers.insert(numbers.end(), {code_of(played), static_cast<int>(standing), hundredths(advice.turns),
                                   static_cast<int>(advice.options.size())});
    for (const Advice::Option& option : advice.options)
      numbers.insert(numbers.end(), {code_of(option.move), hundredths(option.turns), option.visits});
  }
  std::fwrite(numbers.data(), sizeof(int), numbers.size(), file);
  std::fflush(file);
}

bool read_game(Game& game, std::FILE* file) {
  std::array<int, 3> head{};
  if (!read(head, file)) return false;
  game = {all_tiers.at(head[0]), head[1], std::vector<Turn>(head[2])};
  for (Turn& turn : game.turns) {
    std::array<int, 4> fields{};
    if (!read(fields, file)) return false;
    turn = {move_of(fields[0]), static_cast<Standing>(fields[1]), {.turns = fields[2] / 100.0F}};
    for (int count = 0; count < fields[3]; ++count) {
      std::array<int, 3> option{};
      if (!read(option, file)) return false;
      turn.advice.options.push_back({move_of(option[0]), option[1] / 100.0F, option[2]});
    }
  }
  return true;
}

}  // namespace beamref::solver
