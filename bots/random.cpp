// The contest's starter: a random robot of its own, in a random direction.
#include "bot_loop.hpp"

int main() {
  using namespace beamref;
  return run_bot([](const Board& board, Role role, Random& random) {
    SmallSet robots = board.robots(role);
    for (int skipped = random.below(robots.size()); skipped > 0; --skipped) ++robots;
    return Move{static_cast<std::uint8_t>(*robots), all_directions[random.below(4)]};
  });
}
