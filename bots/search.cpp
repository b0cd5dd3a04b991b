// The strong opponent. It proves the end of a game, and searches on estimates until then.
#include "solver/player.hpp"
#include "thinking_bot.hpp"

int main(int argc, char** argv) {
  using namespace beamref;
  using namespace beamref::solver;
  constexpr LimitsByTier defaults{{{.nodes = 11'000}, {.nodes = 12'000}, {.nodes = 13'000}}};
  int noise = 0;
  const std::array dials{
      Dial{"noise",
           "Blur which moves it looks at first, by up to 1000. With --nodes 1 that makes it weaker still.",
           1000, &noise}};
  std::optional<Player> player;
  const auto think = [&](const Board& board, Role role, Budget budget) {
    if (!player) player.emplace(noise);
    return player->choose(board, role, budget);
  };
  return run_thinking_bot(argc, argv, defaults, think, dials);
}
