// The strong opponent. It proves the end of a game, and searches on estimates until then.
#include "solver/player.hpp"
#include "thinking_bot.hpp"

int main(int argc, char** argv) {
  using namespace beamref;
  using namespace beamref::solver;
  // It keeps a move's average time under 10 ms on small boards, 30 on medium and 80 on large.
  constexpr Limits limits{.nodes = 50'000};
  Player player;
  return run_thinking_bot(argc, argv, {limits, limits, limits}, std::bind_front(&Player::choose, &player));
}
