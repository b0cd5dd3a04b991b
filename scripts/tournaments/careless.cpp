// A bot of known rank: `careless N` plays as greedy does, but N moves in a thousand are random.
#include <string>

#include "bot_loop.hpp"
#include "game/generator.hpp"
#include "greedy_move.hpp"

int main(int argc, char** argv) {
  using namespace beamref;
  const int lapses = argc > 1 ? std::stoi(argv[1]) : 0;
  return run_bot([&](const Board& board, Role role, Random& random) {
    return random.below(1000) < lapses ? random_move(board, role, random) : greedy_move(board, role, random);
  });
}
