// The strong opponent. It proves the end of a game, and searches on estimates until then.
#include "solver/player.hpp"
#include "thinking_bot.hpp"

int main(int argc, char** argv) {
  using namespace beamref;
  // They keep a move's average time under 10, 30 and 80 ms.
  constexpr LimitsByTier defaults{{{.nodes = 50'000}, {.nodes = 55'000}, {.nodes = 80'000}}};
  Player player;
  return run_thinking_bot(argc, argv, defaults, std::bind_front(&Player::choose, &player));
}
