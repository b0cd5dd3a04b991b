// Improves the search bot's network by self-play, starting from the weights it was built with.
// Usage: train ROUNDS EXPANSIONS RATE SEED > weights.inc
#include <cstdio>
#include <cstdlib>

#include "game/generator.hpp"
#include "learner.hpp"
#include "solver/hunt.hpp"

namespace beamref::solver {
namespace {

constexpr std::array games_in_round{150, 40, 10};  // by tier
constexpr std::size_t examples_kept = 250'000;
constexpr int steps_in_round = 600;
constexpr int longest_game = 160;
// The search also judges positions that good play never reaches, so training must see some.
constexpr double chance_of_random_move = 0.1;
// How much of a position's worth is taken from how the game went on, and not from its own search.
constexpr float hindsight = 0.6F;

Example example_of(const Board& board, Role to_move, Survey& survey, float turns) {
  const Field field(board);
  const Beams beams(board);
  Reach reach(survey.corridors);
  reach.measure(beams);
  Example example{{}, to_move, turns};
  for (const Square target : field.targets()) {
    example.targets.push_back(traits_of(target, {field, beams, reach, to_move}, survey.pair_distances));
  }
  return example;
}

// Returns the game's length.
int play_game(Board board, const Network& network, int expansions, Random& random,
              std::vector<Example>& examples) {
  Survey survey(board);
  Hunt hunt;
  std::vector<bool> played_best;
  for (int turn = 1; turn <= longest_game && !board.cleared(); ++turn) {
    const Role role = role_on_turn(turn);
    Budget budget{expansions * (board.robots(role).size() + board.robots(opponent(role)).size()) * 3 / 2};
    const Advice advice = role == Role::attacker ? hunt.attack(board, survey, budget, network)
                                                 : search_tree(board, role, survey, budget, network);
    examples.push_back(example_of(board, role, survey, advice.turns));
    const Move move =
        random.fraction() < chance_of_random_move ? random_move(board, role, random) : advice.move;
    played_best.push_back(move == advice.move);
    board.apply(move);
  }
  const auto game = std::span(examples).last(played_best.size());
  for (int turn = std::ssize(game) - 2; turn >= 0; --turn) {
    if (played_best[turn]) game[turn].turns += (game[turn + 1].turns + 1 - game[turn].turns) * hindsight;
  }
  return std::ssize(game);
}

void print(const Network& network) {
  std::puts("// Written by scripts/train. Each line is one row of a Network.");
  for (const auto& row :
       std::bit_cast<std::array<Network::Row, sizeof(Network) / sizeof(Network::Row)>>(network)) {
    for (const int weight : row) std::printf("%d,", weight);
    std::puts("");
  }
}

void train(int rounds, int expansions, float rate, Random random) {
  Learner learner(trained_network(), random);
  std::vector<Example> examples;
  for (int round = 0; round < rounds; ++round) {
    const Network network = learner.network();
    std::fprintf(stderr, "round %d: mean turns", round + 1);
    for (const Tier tier : all_tiers) {
      const int games = games_in_round[static_cast<int>(tier)];
      int turns = 0;
      for (int game = 0; game < games; ++game) {
        turns += play_game(generate_map(tier, random.next()), network, expansions, random, examples);
      }
      std::fprintf(stderr, " %d", turns / games);
    }
    if (examples.size() > examples_kept) examples.erase(examples.begin(), examples.end() - examples_kept);
    float error = 0;
    // Fewer while there are few examples, which the network would only learn by heart.
    const int steps = steps_in_round * examples.size() / examples_kept + 1;
    for (int step = 0; step < steps; ++step) {
      error += learner.learn(examples, rate * (1 - 0.9F * round / rounds), random);
    }
    std::fprintf(stderr, ", error %.2f\n", error / steps);
  }
  print(learner.network());
}

}  // namespace
}  // namespace beamref::solver

int main(int argc, char** argv) {
  const auto positive = [&](int place) {
    return argc == 5 ? std::max(std::strtod(argv[place], nullptr), 0.0) : 0;
  };
  if (positive(1) < 1 || positive(2) < 1 || positive(3) == 0 || positive(4) < 1) {
    std::fputs("usage: train ROUNDS EXPANSIONS RATE SEED > weights.inc\nAll four are above zero.\n", stderr);
    return 2;
  }
  beamref::solver::train(positive(1), positive(2), positive(3), beamref::Random(positive(4)));
}
