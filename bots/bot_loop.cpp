#include "bot_loop.hpp"

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

#include "game/state_reader.hpp"

namespace beamref {
namespace {

bool read_state(std::string& text) {
  text.clear();
  std::array<char, 256> line{};
  for (int read = 0, height = 0; read < height + 2; ++read) {
    if (std::fgets(line.data(), line.size(), stdin) == nullptr) return false;
    if (read == 0) std::from_chars(&line[3], &line[5], height);  // both sides have two digits
    text += line.data();
  }
  return true;
}

}  // namespace

int run_bot(const ChooseMove& choose_move) {
  const char* seed_text = std::getenv("BEAMREF_SEED");
  const std::uint64_t seed = seed_text == nullptr ? 0 : std::strtoull(seed_text, nullptr, 10);
  Random random(seed);
  std::optional<Role> last_role;
  try {
    for (std::string text; read_state(text);) {
      const State state = parse_state(text);
      const Role role = state.to_move.value_or(Role::defender);
      if (state.board.robots(role).empty()) throw MapError(0, "the side to move has no robot");
      // Under --reuse a new role is a new game, whose luck must not depend on the games before it.
      if (role != last_role) {
        std::uint64_t game_seed = seed;
        for (const char c : text) game_seed = game_seed * 131 + c;
        random = Random(game_seed);
        last_role = role;
      }
      const Move move = choose_move(state.board, role, random);
      std::printf("%d %c\n", move.robot, letter(move.direction));
      std::fflush(stdout);
    }
  } catch (const MapError& error) {
    std::fprintf(stderr, "bad state: %s\n", error.what());
    return 2;
  }
  return 0;
}

}  // namespace beamref
